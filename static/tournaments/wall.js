// Turns the pages of a wall that has more tables or standings than the screen holds, and prints it.

const PAGE_MS = 10000;
const OVERLAP = 0.12; // The share of a page that is shown again on the next, so that no line is only ever cut in two.
const scrolled = { "wall-tables": 0, "wall-side": 0 };
const parts = () => Object.keys(scrolled).map((id) => document.getElementById(id));

function turnPage(part) {
  const last = part.scrollHeight - part.clientHeight;
  part.scrollTop = part.scrollTop >= last - 1 ? 0 : part.scrollTop + part.clientHeight * (1 - OVERLAP);
}

setInterval(() => parts().forEach(turnPage), PAGE_MS);
document.addEventListener("htmx:beforeSwap", () => parts().forEach((part) => (scrolled[part.id] = part.scrollTop)));
document.addEventListener("htmx:afterSwap", () => parts().forEach((part) => (part.scrollTop = scrolled[part.id])));
document.addEventListener("click", ({ target }) => target.closest("[data-print]") && window.print());
