// What a phone hides until it is touched: the held card and the black night screen.

const AWAKE_MS = 12000;
const MERE_TAP_MS = 250;
let sleep = null; // While the veil is lifted, the timer that lowers it.
let lastLook = null;
let heldSince = 0;

function reveal(event) {
  const button = event.target.closest && event.target.closest("[data-hold]");
  if (!button || (event.type === "keydown" && event.key !== " " && event.key !== "Enter")) return;
  event.preventDefault(); // A long press must not select, scroll or open a menu.
  document.getElementById(button.dataset.hold).classList.add("shown");
  if (button.dataset.hold !== "card") return;
  if (!event.repeat) heldSince = event.timeStamp;
  button.classList.remove("tapped");
  if (sleep) stayAwake();
  lastLook = lookAgainKey();
  askForLook();
  document.querySelector(".look .once-seen")?.parentNode.classList.add("seen");
  htmx.trigger(document.body, "cardseen");
}

// The server changes this value whenever every player should look at their card again.
function lookAgainKey() {
  const me = document.querySelector("[data-occasion]");
  return me ? me.dataset.occasion : "";
}

function askForLook() {
  if (lookAgainKey() !== lastLook) lastLook = null;
  const button = document.querySelector("[data-hold=card]");
  if (button) button.classList.toggle("unread", !!lookAgainKey() && !lastLook);
}

function conceal(event) {
  // A second finger may scroll a long card while the first keeps holding.
  const isHeld = Array.from(event.touches || []).some((touch) => touch.target.closest("[data-hold]"));
  if (isHeld) return;
  for (const card of document.querySelectorAll(".secret.shown")) {
    card.classList.remove("shown");
    // He has seen nothing, so the button says how it works.
    if (event.timeStamp - heldSince < MERE_TAP_MS) document.querySelector(".hold")?.classList.add("tapped");
  }
}

for (const name of ["touchstart", "mousedown", "keydown"]) {
  document.addEventListener(name, reveal, { passive: false });
}
for (const name of ["touchend", "touchcancel", "mouseup", "keyup", "visibilitychange"]) {
  document.addEventListener(name, conceal);
}
window.addEventListener("blur", conceal);
window.addEventListener("pagehide", conceal);
document.addEventListener("contextmenu", (event) => {
  if (event.target.closest("[data-hold], .secret, [data-seat]")) event.preventDefault();
});

// With eyes closed, each night step brings a new black veil. A touch lifts it for AWAKE_MS.
function stayAwake() {
  const veil = document.querySelector("[data-veil]");
  clearTimeout(sleep);
  sleep = veil && setTimeout(fallAsleep, AWAKE_MS);
  if (veil) veil.hidden = true;
}

function fallAsleep() {
  if (document.querySelector("#card.shown")) return stayAwake();
  sleep = null;
  document.querySelector("[data-veil]")?.removeAttribute("hidden");
}

// A phone that is awake stays so for the next question of the same call.
function meetNewVeil({ detail: changed }) {
  if (!changed.includes("veil") || !sleep) return;
  if (document.querySelector("[data-same-call]")) return stayAwake();
  clearTimeout(sleep);
  sleep = null;
}

document.addEventListener("click", stayAwake);
document.addEventListener("painted", meetNewVeil);
document.addEventListener("painted", askForLook);
