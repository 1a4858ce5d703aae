// Pasting names: keeps the preview's ticks, marks and count in step with the organiser's edits.

const preview = document.getElementById("preview");
const lengthOf = (text) => [...text.trim()].length;

function mark(piece) {
  const [tick, name] = piece.querySelectorAll("input");
  piece.classList.toggle("ticked", tick.checked);
  piece.classList.toggle("too-long", tick.checked && lengthOf(name.value) > Number(preview.dataset.longest));
}

function count() {
  document.getElementById("ticked").textContent = preview.querySelectorAll(".piece :checked").length;
}

preview?.addEventListener("input", ({ target }) => {
  const piece = target.closest(".piece");
  if (!piece) return;
  if (target.type === "text") piece.querySelector("[type=checkbox]").checked = lengthOf(target.value) > 0;
  mark(piece);
  count();
});

// Enter finishes editing one name. It must not submit the list before the rest is checked.
preview?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.closest(".piece")) return;
  event.preventDefault();
  event.target.blur();
});

// Check the length here: the server drops a body over its size limit, and `maxlength` would silently truncate it.
document.addEventListener("input", ({ target }) => {
  if (!target.matches("textarea[data-longest]")) return;
  target.setCustomValidity(lengthOf(target.value) > Number(target.dataset.longest) ? target.dataset.tooLong : "");
});
