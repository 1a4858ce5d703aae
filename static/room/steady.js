// Stops a tap that was aimed at the previous screen from acting on the new one.
// A `data-steady` button acts on the current step, so it is disabled briefly whenever the step changes.

const NOTICE_MS = 700; // The time that a person needs to notice that the screen has changed.
const DOUBLE_TAP_MS = 500;
const panel = document.getElementById("panel");
let readyAt = new Map(buttons().map((button) => [meaning(button), 0]));
let ownTapUntil = 0;
let hadPanel = false;
let timer;

function buttons() {
  return Array.from(document.querySelectorAll("[data-steady]"));
}

// What the button would post. That includes the step's key, so it changes with the step even if the label does not.
function meaning(button) {
  const hidden = button.form ? Array.from(button.form.querySelectorAll("input[type=hidden]")) : [];
  return [button.getAttribute("hx-post"), button.value, ...hidden.map((input) => input.value)].join();
}

function update() {
  const now = Date.now();
  const isHalfMade = !!document.querySelector("#seats [aria-pressed=true], .picker.active [aria-pressed=true]");
  const known = readyAt;
  readyAt = new Map();
  for (const button of buttons()) {
    const key = meaning(button);
    readyAt.set(key, known.has(key) ? known.get(key) : now + NOTICE_MS);
    // Next would throw away a pick that the judge has not confirmed.
    button.classList.toggle("gives-way", "next" in button.dataset && isHalfMade);
    const isUnready = "unready" in button.dataset || button.classList.contains("gives-way");
    button.disabled = isUnready || now < Math.max(readyAt.get(key), ownTapUntil);
  }
  const waits = [ownTapUntil, ...readyAt.values()].filter((moment) => moment > now);
  clearTimeout(timer);
  if (waits.length) timer = setTimeout(update, Math.min(...waits) - now);
}

// The second half of a double tap on a panel's button would otherwise land on whatever lay beneath it.
function shieldIfClosed() {
  if (hadPanel && !panel.firstChild) shieldScreen();
  hadPanel = !!panel.firstChild;
}

// Ignores taps on the screen for the length of a double tap.
export function shieldScreen() {
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

function holdsSteadyButton(sender) {
  return sender.matches("[data-steady]") || !!sender.querySelector("[data-steady]");
}

// htmx would queue the second tap of a double tap, and send it once the first is answered.
document.body.addEventListener("htmx:confirm", (event) => {
  const { elt, verb, triggeringEvent } = event.detail;
  const isTap = verb === "post" && ["click", "submit"].includes(triggeringEvent?.type);
  const isRepeat = isTap && elt.classList.contains("htmx-request");
  if (isRepeat && (panel.contains(elt) || holdsSteadyButton(elt))) event.preventDefault();
});

// The response can relabel the button, or uncover Next, between the two taps of a double tap.
document.body.addEventListener("htmx:configRequest", (event) => {
  const sender = event.detail.elt;
  if (!sender.matches(".picker") && !holdsSteadyButton(sender)) return;
  if (event.detail.verb === "post") ownTapUntil = Date.now() + DOUBLE_TAP_MS;
  setTimeout(update);
});

// The first tap of a double tap may have brought another screen, with other buttons in the same places.
document.addEventListener("painted", ({ detail }) => {
  if (detail.includes("screen") && Date.now() < ownTapUntil) shieldScreen();
});

const changes = { childList: true, subtree: true, attributeFilter: ["aria-pressed", "data-unready"] };
new MutationObserver(update).observe(document.body, changes);
new MutationObserver(shieldIfClosed).observe(panel, { childList: true });
