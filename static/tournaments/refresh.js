// The part of a page that polls is replaced whole. This keeps what the reader had ticked, chosen or unfolded in it.

const live = () => document.getElementById("live");
const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const keyOf = (field) => JSON.stringify([field.form.getAttribute("action"), field.name, isTick(field) && field.value]);
const stateOf = (field) => (isTick(field) ? "checked" : "value");
const stampOf = () => live().querySelector("[name=stamp]")?.value; // It changes with the draw.
let stepShown = stampOf();
let edited = new Map();
let unfolded = new Map();

document.addEventListener("change", ({ target }) => {
  if (!live().contains(target)) return;
  // Choosing a radio button unticks the others with no event of their own.
  const fields = target.type === "radio" ? target.form.querySelectorAll(`[name="${target.name}"]`) : [target];
  for (const field of fields) edited.set(keyOf(field), field[stateOf(field)]);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== live()) return;
  // Replacing a list would close it. The next poll asks again.
  if (live().contains(document.activeElement) && document.activeElement.matches("select")) detail.shouldSwap = false;
  unfolded = new Map([...live().querySelectorAll("details")].map((fold) => [fold.id, fold.open]));
});

document.addEventListener("htmx:afterSwap", () => {
  if (stampOf() !== stepShown) edited = new Map();
  stepShown = stampOf();
  for (const fold of live().querySelectorAll("details")) if (unfolded.get(fold.id)) fold.open = true;
  for (const field of live().querySelectorAll("input[name], select")) {
    if (edited.has(keyOf(field))) field[stateOf(field)] = edited.get(keyOf(field));
  }
});

// A list keeps the focus after a choice, which would hold back every refresh.
document.addEventListener("change", ({ target }) => target.matches("#live select") && target.blur());
