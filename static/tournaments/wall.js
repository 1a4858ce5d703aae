// Turns the pages of a wall that has more tables or standings than the screen holds, and prints it.

const PAGE_MS = 10000;
const scrolled = { "wall-tables": 0, "wall-side": 0 };
const parts = () => Object.keys(scrolled).map((id) => document.getElementById(id));

// The next page starts with the first table or line that this one cuts off. After the last comes the first.
function turnPage(part) {
  const { top, bottom } = part.getBoundingClientRect();
  const boxes = [...part.querySelectorAll(".table-card, tr, p, .chip")].map((one) => one.getBoundingClientRect());
  const next = boxes.find((box) => box.bottom > bottom + 1);
  if (!next) part.scrollTop = 0;
  else part.scrollTop += next.top > top + 1 ? next.top - top : part.clientHeight;
}

setInterval(() => parts().forEach(turnPage), PAGE_MS);
document.addEventListener("htmx:beforeSwap", () => parts().forEach((part) => (scrolled[part.id] = part.scrollTop)));
document.addEventListener("htmx:afterSwap", () => parts().forEach((part) => (part.scrollTop = scrolled[part.id])));
document.addEventListener("click", ({ target }) => target.closest("[data-print]") && window.print());
