// The pace of the judge's calls with eyes closed.
//
// A call that ended the moment it could would tell the table who had nothing to decide. So the server draws when
// each may end (`data-earliest`), and an earlier Next is remembered and sent then. Confirming an entry counts as that
// Next, unless there is still something to ask or to signal (`data-follows`). A call that only wakes a role needs
// no tap at all, and goes on when its clock runs out (`data-passes`).
"use strict";

{
  const TICK_MS = 200;
  let entered = null; // The key of Next in the step where this page last confirmed an entry.
  let pending = null; // The Next that is waiting for its moment.
  let seen = null; // The key of Next when it was last painted.
  let timer;

  const nextButton = () => document.querySelector("[data-next]");
  const keyOf = (button) => button && button.form.elements.key.value;
  const msLeft = (button) => Number(button.dataset.earliest || 0) - Date.now() - room.clockOffset;

  function update() {
    const button = nextButton();
    clearTimeout(timer);
    if (!button) return;
    if (entered === keyOf(button) && "follows" in button.dataset) {
      pending = { key: entered, followsEntry: true };
      entered = null;
    }
    // Only a call that this page has seen begin: after a reload, or with a panel open, she may want it to wait.
    const hasJustBegun = seen !== null && seen !== keyOf(button) && !document.querySelector("#panel > *");
    if (hasJustBegun && "passes" in button.dataset && msLeft(button) > 0) {
      pending = { key: keyOf(button), followsEntry: true };
    }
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

  function stay() {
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
      stay(); // She has turned to something else, perhaps to mend what she entered.
    }
  });

  document.body.addEventListener("htmx:configRequest", (event) => {
    const form = event.detail.elt;
    if (form.matches("#desk .picker")) entered = keyOf(nextButton());
    if (!form.matches("#next form")) return;
    if (pending && pending.followsEntry) event.detail.parameters.same_tap = "1";
    stay();
  });

  document.addEventListener("painted", (event) => {
    // An answer that comes from a phone meanwhile may have a result to signal.
    if (pending && !pending.followsEntry && event.detail.includes("script")) pending = null;
    update();
  });
}
