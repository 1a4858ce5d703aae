// The setup page. Card counts change in the browser and the server only checks them, so no quick tap is lost.

import { showToast } from "../common/taps.js";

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
  if (event.key !== "Enter" || event.target.type !== "text") return;
  event.preventDefault();
  event.target.blur();
  if (event.target.name === "name") document.getElementById("save-board").click();
});

const keep = document.getElementById("keep");
const opener = document.getElementById("open-keep");
function showKeep(isShown) {
  keep.hidden = !isShown;
  opener.setAttribute("aria-expanded", isShown);
  if (isShown) keep.querySelector("input").focus();
}
opener.addEventListener("click", () => showKeep(keep.hidden));

// The page's address holds its fields, so that a reload, Back or a change of language brings them back.
let remembering;
function remember() {
  const isWorthKeeping = ([name, value]) =>
    value && !["csrfmiddlewaretoken", "once"].includes(name) && !(name.startsWith("card_") && value === "0");
  const address = `${location.pathname}?${new URLSearchParams([...new FormData(form)].filter(isWorthKeeping))}`;
  history.replaceState(null, "", address);
}
for (const name of ["input", "change", "htmx:oobAfterSwap"]) {
  form.addEventListener(name, () => {
    clearTimeout(remembering);
    remembering = setTimeout(remember); // Debounced, because Safari rate-limits replaceState.
  });
}

// A saved board brings its own number of players.
form.addEventListener("htmx:oobAfterSwap", ({ detail }) => {
  fields.players.value = fields.listed_players.value;
  // The search is outside the list, so that a redraw leaves the keyboard open.
  fields.find.hidden = !fields.searchable.value && document.activeElement !== fields.find;
  if (detail.target.querySelector("[data-saved]")) showKeep(false);
});

// htmx aborts a request when a newer one replaces it. That is not a failure, so clear the toast.
form.addEventListener("htmx:sendAbort", () => showToast(""));

// The page can be tapped before htmx listens, as by the second half of a double tap on the link to it.
document.addEventListener("DOMContentLoaded", () => {
  for (const field of [...fields].filter((one) => one.checked && !one.defaultChecked)) htmx.trigger(field, "change");
});
