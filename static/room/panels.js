// What opens over a room's screen, and keeps it true while it is open.
//
// An open panel is fetched again whenever the screen beneath it changes, and what was entered in it is put back.
// So it learns nothing that the screen has not, and a panel needs no code of its own for this. A panel that answers
// a POST, such as a one-time link, is never fetched twice.
"use strict";

{
  const RETRY_MS = 1500;
  const BUSY_MS = 200;
  const LONGEST_PRESS_MS = 700;
  const DOUBLE_TAP_MS = 350;
  const TYPED = "input[type=text], textarea, select";
  const panel = document.getElementById("panel");
  let opener = null;
  let source = null; // The address of the open panel and the HTML that it last gave.
  let draft = null; // What was typed in a panel that had to make way for a question.
  let timer;
  let arriving;
  let latestFetch = 0;
  let pressedUntil = 0;
  let question = currentQuestion();
  let catchUp = null; // What the panel must do on arriving, if the screen changed while it was on its way.

  function all(selector) {
    return Array.from(panel.querySelectorAll(selector));
  }

  function words(element) {
    return element ? element.textContent.trim() : "";
  }

  // Forms come and go and their keys change, so a control is known by the words around it and not by its position.
  function identity(control) {
    const fold = control.closest("details");
    const form = control.form;
    const place = [words(fold && fold.querySelector("summary")), words(form && form.querySelector("button"))];
    if (control === fold) return place[0];
    const own = control.matches(TYPED) ? words(control.closest("label")) : control.value;
    return JSON.stringify([...place, control.name, own]);
  }

  function stateOf(control) {
    if (control.matches("details")) return "open";
    return control.matches(TYPED) ? "value" : "checked";
  }

  function entries(selector) {
    return new Map(all(selector).map((control) => [identity(control), control[stateOf(control)]]));
  }

  function restore(entered) {
    for (const control of all("details, input, textarea, select")) {
      if (!entered.has(identity(control))) continue;
      control[stateOf(control)] = entered.get(identity(control));
      control.toggleAttribute("data-edited", control.matches(TYPED));
    }
  }

  function close() {
    clearTimeout(timer);
    source = null;
    if (!panel.firstChild) return;
    panel.textContent = "";
    if (opener) opener.focus();
  }

  // A swap under a finger would lose the tap, and one under the cursor would put the keyboard away.
  function isBusy() {
    return Date.now() < pressedUntil || all(TYPED).includes(document.activeElement);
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
      else if (!response.ok) close(); // It is no longer this device's to see, or its subject has gone.
      else if (isBusy()) refreshIn(BUSY_MS);
      else if (html !== source.html) repaint(html);
    } catch (_offline) {
      refreshIn(RETRY_MS);
    }
  }

  function repaint(html) {
    const entered = entries("details, input[type=radio], input[type=checkbox], [data-edited]");
    const scrolled = panel.querySelector(".sheet-body").scrollTop;
    const focused = panel.contains(document.activeElement) && words(document.activeElement);
    source.html = panel.innerHTML = html;
    htmx.process(panel);
    restore(entered);
    const target = all("button, summary, a").find((control) => words(control) === focused);
    if (focused !== false) (target || panel.firstElementChild).focus({ preventScroll: true });
    panel.querySelector(".sheet-body").scrollTop = scrolled;
    document.dispatchEvent(new CustomEvent("panelchanged"));
  }

  function currentQuestion() {
    const asked = document.querySelector("#task [data-key], #task [name=key]");
    return asked && (asked.dataset.key || asked.value);
  }

  function makeWay() {
    if (source) draft = { url: source.url, entered: entries("[data-edited]") };
    close();
  }

  // The second half of a double tap would otherwise press whatever has just appeared there, or close the panel.
  function shield() {
    panel.classList.add("arriving");
    clearTimeout(arriving);
    arriving = setTimeout(() => panel.classList.remove("arriving"), DOUBLE_TAP_MS);
  }

  room.refreshPanel = () => refreshIn(0);

  room.openPanel = (name) => {
    const path = `${room.base}panel/${name}${name.includes("?") ? "" : "/"}`;
    if (!panel.firstChild) opener = document.activeElement;
    catchUp = null;
    htmx.ajax("GET", path, { source: panel, target: panel, swap: "innerHTML" });
  };

  panel.addEventListener("htmx:afterSwap", (event) => {
    const { xhr, requestConfig, target } = event.detail;
    if (target !== panel) return; // A tap was answered with nothing to show, and the panel stays as it is.
    source = requestConfig.verb === "get" ? { url: xhr.responseURL, html: xhr.responseText } : null;
    if (source && draft && draft.url === source.url) {
      restore(draft.entered);
      draft = null;
    }
    shield();
    panel.firstElementChild.focus();
    document.dispatchEvent(new CustomEvent("panelopened"));
    if (source) catchUp?.();
  });

  // This listens on the request itself, because a refresh may have replaced the form by the time it is answered.
  panel.addEventListener("htmx:beforeSend", (event) => {
    const sentFrom = source;
    event.detail.xhr.addEventListener("answered", ({ detail: status }) => {
      if (source !== sentFrom) return;
      if (status === 204) close();
      else if (status >= 400) refreshIn(0);
    });
  });

  panel.addEventListener("input", (event) => {
    if (event.target.matches(TYPED)) event.target.toggleAttribute("data-edited", true);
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
      catchUp = catchUp ?? room.refreshPanel;
      room.refreshPanel();
    }
  });

  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-panel], [data-close]");
    const isOutside = event.target === panel && !panel.classList.contains("arriving");
    if (isOutside || (control && "close" in control.dataset)) close();
    if (control && control.dataset.panel) room.openPanel(control.dataset.panel);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
  });

  function lookAway() {
    if (panel.querySelector("[data-fleeting]")) close();
  }
  window.addEventListener("blur", lookAway);
  document.addEventListener("visibilitychange", lookAway);
  // A browser may keep the page for Back, and the judge's panels lie above her cover.
  window.addEventListener("pagehide", close);
}
