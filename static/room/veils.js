// What a phone hides until it is touched: the held card and the black night screen.

const AWAKE_MS = 12000;
let sleep;
let lastLook = null;

function reveal(event) {
  const button = event.target.closest && event.target.closest("[data-hold]");
  if (!button || (event.type === "keydown" && event.key !== " " && event.key !== "Enter")) return;
  event.preventDefault(); // A long press must not select, scroll or open a menu.
  document.getElementById(button.dataset.hold).classList.add("shown");
  if (button.dataset.hold !== "card") return;
  lastLook = lookAgainKey();
  askForLook();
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
  if (event.target.closest("[data-hold], .secret, .seat")) event.preventDefault();
});

// With eyes closed, each night call brings a new black veil. A tap hides it for AWAKE_MS.
function stayAwake() {
  const veil = document.querySelector("[data-veil]");
  if (!veil) return;
  veil.hidden = true;
  clearTimeout(sleep);
  sleep = setTimeout(() => {
    veil.hidden = false;
  }, AWAKE_MS);
}

document.addEventListener("click", stayAwake);
document.addEventListener("painted", askForLook);
