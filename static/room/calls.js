// Paces the judge's Next button during a night with eyes closed.
//
// A call that ended early would tell the table that its role had nothing to decide. So the server picks a random
// earliest end (`data-earliest`), and a Next tapped before then is sent at that time. Confirming a role's choice also
// counts as Next if nothing is left to ask or signal (`data-follows`). A call with no choice advances by itself
// (`data-passes`).

import { serverNow } from "./connection.js";

const TICK_MS = 200;
let entered = null; // The key of Next in the step where this page last confirmed an entry.
let pending = null; // A Next to send at `data-earliest`.
let seen = null; // The key of Next when it was last painted.
let timer;

const nextButton = () => document.querySelector("[data-next]");
const keyOf = (button) => button && button.form.elements.key.value;
const msLeft = (button) => Number(button.dataset.earliest || 0) - serverNow();

// A new step is read from its first line, wherever the judge had scrolled to in the last one.
function scrollToStart() {
  for (const box of document.querySelectorAll(".tablet .reading, #timeline")) box.scrollTop = 0;
}

function update() {
  const button = nextButton();
  clearTimeout(timer);
  if (!button) return;
  if (entered === keyOf(button) && "follows" in button.dataset) {
    pending = { key: entered, followsEntry: true };
    entered = null;
  }
  // Auto-advance only a call that began while this page was showing: after a reload, or with a panel open, the judge
  // may want it to wait.
  const hasJustBegun = seen !== null && seen !== keyOf(button) && !document.querySelector("#panel > *");
  if (hasJustBegun && "passes" in button.dataset && msLeft(button) > 0) {
    pending = { key: keyOf(button), followsEntry: true };
  }
  if (seen !== keyOf(button)) scrollToStart();
  seen = keyOf(button);
  if (pending && pending.key !== keyOf(button)) pending = null;
  button.classList.toggle("pending", !!pending);
  if (!pending) return;
  if (msLeft(button) > 0) {
    button.querySelector("[data-seconds]").textContent = Math.ceil(msLeft(button) / 1000);
    timer = setTimeout(update, Math.min(TICK_MS, msLeft(button)));
  } else {
    htmx.trigger(button.form, "submit");
  }
}

function cancelPendingNext() {
  entered = pending = null;
  update();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-next]");
  if (button && !pending && msLeft(button) > 0) {
    event.preventDefault();
    pending = { key: keyOf(button), followsEntry: false };
    update();
  } else if (event.target.closest("[data-panel], [data-seat], [data-option], #timing button")) {
    cancelPendingNext(); // The judge tapped something else, perhaps to correct an entry.
  }
});

document.body.addEventListener("htmx:configRequest", (event) => {
  const form = event.detail.elt;
  if (form.matches("#desk .picker")) entered = keyOf(nextButton());
  if (!form.matches("#next form")) return;
  if (pending && pending.followsEntry) event.detail.parameters.same_tap = "1";
  cancelPendingNext();
});

document.addEventListener("painted", (event) => {
  // Cancel an early Next if the script changes: a phone's answer may have given the judge a result to signal.
  if (pending && !pending.followsEntry && event.detail.includes("script")) pending = null;
  update();
});
