// Opens panels (dialogs) over a room's screen. Fires `panelopened` and, after a refresh, `panelchanged`.
//
// An open panel is fetched again whenever a region changes, so no panel needs update code of its own, and the timing
// reveals nothing that the screen does not. A panel returned by a POST, such as a one-time link, is never refetched.

import { isTyping, replaceContent, restore, typedText } from "./panel_state.js";
import { roomPath } from "./requests.js";

const RETRY_MS = 1500;
const BUSY_MS = 200;
const LONGEST_PRESS_MS = 700;
const DOUBLE_TAP_MS = 350;
const panel = document.getElementById("panel");
let opener = null;
let source = null; // The open panel's URL and its latest HTML.
let draft = null; // The text typed in a panel that was closed for a new question.
let menu = null; // The menu that asked for the panel now loading. That panel leads back to it.
let timer;
let arriving;
let latestFetch = 0;
let pressedUntil = 0;
let question = currentQuestion();
let catchUp = null; // Run when a panel arrives, if the screen changed while it was loading.

function close() {
  clearTimeout(timer);
  source = null;
  if (!panel.firstChild) return;
  panel.textContent = "";
  if (opener) opener.focus();
}

// A refresh during a press would lose the tap, and one while typing would close the keyboard.
function isBusy() {
  return Date.now() < pressedUntil || isTyping();
}

function refreshIn(delay) {
  clearTimeout(timer);
  if (source) timer = setTimeout(refresh, delay);
}

// This avoids htmx so that a failure stays silent: the screen already says when there is no connection.
async function refresh() {
  if (isBusy()) return refreshIn(BUSY_MS);
  const asked = source;
  const number = ++latestFetch;
  try {
    const response = await fetch(asked.url, { headers: { "HX-Request": "true" } });
    const html = await response.text();
    if (source !== asked || number !== latestFetch) return;
    if (response.status >= 500) refreshIn(RETRY_MS);
    else if (!response.ok) close(); // This device may no longer see it, or what it showed is gone.
    else if (isBusy()) refreshIn(BUSY_MS);
    else if (html !== source.html) repaint(html);
  } catch (_offline) {
    refreshIn(RETRY_MS);
  }
}

function repaint(html) {
  source.html = html;
  replaceContent(html);
  document.dispatchEvent(new CustomEvent("panelchanged"));
}

function currentQuestion() {
  const asked = document.querySelector("#task [data-key], #task [name=key]");
  return asked && (asked.dataset.key || asked.value);
}

function makeWay() {
  if (source) draft = { url: source.url, entered: typedText() };
  close();
}

// The second half of a double tap would otherwise press whatever has just appeared there, or close the panel.
function shield() {
  panel.classList.add("arriving");
  clearTimeout(arriving);
  arriving = setTimeout(() => panel.classList.remove("arriving"), DOUBLE_TAP_MS);
}

export const refreshPanel = () => refreshIn(0);

export function openPanel(name, fromMenu = null) {
  const path = `${roomPath}panel/${name}${name.includes("?") ? "" : "/"}`;
  if (!panel.firstChild) opener = document.activeElement;
  catchUp = null;
  menu = fromMenu;
  htmx.ajax("GET", path, { source: panel, target: panel, swap: "innerHTML" });
}

panel.addEventListener("htmx:afterSwap", (event) => {
  const { xhr, requestConfig, target } = event.detail;
  if (target !== panel) return; // The response had no content for the panel.
  source = requestConfig.verb === "get" ? { url: xhr.responseURL, html: xhr.responseText } : null;
  if (source && draft && draft.url === source.url) {
    restore(draft.entered);
    draft = null;
  }
  if (source && menu) panel.dataset.from = menu;
  else delete panel.dataset.from;
  shield();
  panel.firstElementChild.focus();
  document.dispatchEvent(new CustomEvent("panelopened"));
  if (source) catchUp?.();
});

// Listen on the XMLHttpRequest, because a refresh may replace the form before the response arrives.
panel.addEventListener("htmx:beforeSend", (event) => {
  const sentFrom = source;
  event.detail.xhr.addEventListener("answered", ({ detail: status }) => {
    if (source !== sentFrom) return;
    if (status === 204) close();
    else if (status >= 400) refreshIn(0);
  });
});

for (const name of ["touchstart", "mousedown"]) {
  panel.addEventListener(name, () => (pressedUntil = Date.now() + LONGEST_PRESS_MS), { passive: true });
}

document.addEventListener("painted", (event) => {
  const previous = question;
  question = currentQuestion();
  const isVeiled = event.detail.includes("veil") && document.querySelector("[data-veil]");
  if (event.detail.includes("screen")) {
    catchUp = close;
    close();
  } else if (isVeiled || (question && question !== previous)) {
    catchUp = makeWay;
    makeWay();
  } else if (event.detail.length) {
    catchUp = catchUp ?? refreshPanel;
    refreshPanel();
  }
});

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-panel], [data-close], [data-back]");
  const isOutside = event.target === panel && !panel.classList.contains("arriving");
  if (isOutside || (control && "close" in control.dataset)) close();
  if (control?.dataset.panel) openPanel(control.dataset.panel, control.closest("[data-menu]")?.dataset.menu);
  else if (control && "back" in control.dataset) openPanel(panel.dataset.from);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") close();
});
document.addEventListener("wentback", close);

// A `data-fleeting` panel can show a secret, so it closes when the player leaves the page.
function lookAway() {
  if (panel.querySelector("[data-fleeting]")) close();
}
window.addEventListener("blur", lookAway);
document.addEventListener("visibilitychange", lookAway);
// The back/forward cache may restore this page, and an open panel would show above the judge's cover.
window.addEventListener("pagehide", close);
