// The setup page. Card counts change in the browser and the server only checks them, so no quick tap is lost.
"use strict";

{
  const form = document.getElementById("setup");
  const fields = form.elements;

  form.addEventListener("click", (event) => {
    const button = event.target.closest("[data-step]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    const stepper = button.parentNode;
    const input = stepper.querySelector("input");
    const count = Number(input.value) + Number(button.dataset.step);
    input.value = stepper.querySelector("output").textContent = count;
    stepper.classList.toggle("held", count > 0);
    stepper.querySelector("[data-step='-1']").setAttribute("aria-disabled", count <= 0);
    stepper.querySelector("[data-step='1']").setAttribute("aria-disabled", count >= Number(stepper.dataset.most));
    fields.board.value = "custom";
    htmx.trigger(input, "change");
  });

  // Captured, so that it runs before htmx reads the form.
  form.addEventListener(
    "change",
    (event) => {
      if (event.target.name !== "board") return;
      if (event.target.value === "custom") {
        const builder = document.getElementById("builder");
        builder.open = true;
        builder.scrollIntoView();
      } else {
        fields.loaded_board.value = "";
      }
    },
    true,
  );

  // Enter in a text field would otherwise open the room.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target.type !== "text" || event.isComposing) return;
    event.preventDefault();
    event.target.blur();
    if (event.target.name === "name") document.getElementById("save-board").click();
  });

  // A saved board brings its own number of players.
  form.addEventListener("htmx:oobAfterSwap", () => {
    fields.players.value = fields.listed_players.value;
  });

  // A request that a newer one replaced has not failed.
  form.addEventListener("htmx:sendAbort", () => {
    say("");
  });
}
