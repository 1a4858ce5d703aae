// Card counts change here, at once, and the server only comments on them: so no quick tap is lost.
(function () {
  "use strict";
  var form = document.getElementById("setup");
  var fields = form.elements;

  form.addEventListener("click", function (event) {
    var button = event.target.closest("[data-step]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    var stepper = button.parentNode;
    var input = stepper.querySelector("input");
    var count = Number(input.value) + Number(button.dataset.step);
    input.value = stepper.querySelector("output").textContent = count;
    stepper.classList.toggle("held", count > 0);
    stepper.querySelector("[data-step='-1']").setAttribute("aria-disabled", count <= 0);
    stepper.querySelector("[data-step='1']").setAttribute("aria-disabled", count >= Number(stepper.dataset.most));
    fields.board.value = "custom";
    htmx.trigger(input, "change");
  });

  // Captured, so that it runs before htmx reads the form.
  form.addEventListener("change", function (event) {
    if (event.target.name !== "board") return;
    if (event.target.value === "custom") {
      var builder = document.getElementById("builder");
      builder.open = true;
      builder.scrollIntoView();
    } else {
      fields.loaded_board.value = "";
    }
  }, true);

  // Enter in a text field would otherwise open the room.
  form.addEventListener("keydown", function (event) {
    if (event.key !== "Enter" || event.target.type !== "text" || event.isComposing) return;
    event.preventDefault();
    event.target.blur();
    if (event.target.name === "name") document.getElementById("save-board").click();
  });

  // A saved board brings its own number of players.
  form.addEventListener("htmx:oobAfterSwap", function () {
    fields.players.value = fields.listed_players.value;
  });

  // A request that a newer one replaced has not failed.
  form.addEventListener("htmx:sendAbort", function () { say(""); });
})();
