// The replay's screen: draws each step's arrows, turns a card that is tapped, and takes the arrow keys.

import { drawArrows } from "./arrows.js";

const find = (selector) => document.querySelector(`.replay ${selector}`);
// The stylesheet comes with the screen, so the ring gets its size only after it is painted.
const sizes = new ResizeObserver(() => window.dispatchEvent(new Event("resize")));
let watched = null;
let faceDown = [];

function flipTurnedCards() {
  const seatOf = (card) => card.parentNode.dataset.seat;
  const cards = [...document.querySelectorAll(".replay .shown-card")];
  const isDown = (card) => card.classList.contains("face-down");
  for (const card of cards) if (!isDown(card) && faceDown.includes(seatOf(card))) card.classList.add("turning");
  faceDown = cards.filter(isDown).map(seatOf);
}

function draw() {
  const table = find(".replay-table");
  if (table !== watched) {
    sizes.disconnect();
    if (table) sizes.observe(table);
    watched = table;
  }
  flipTurnedCards();
  if (table) drawArrows(table, JSON.parse(find("[data-arrows]").dataset.arrows));
}

document.addEventListener("seated", draw);
draw();

document.addEventListener("click", ({ target }) => {
  const [tile, form] = [target.closest(".replay [data-seat]"), find("[data-turns]")];
  if (!form || !tile?.querySelector(".face-down")) return;
  const values = { number: tile.dataset.seat, stamp: form.elements.stamp.value };
  htmx.ajax("POST", "replay/", { source: tile, values, swap: "none" });
});

document.addEventListener("keydown", ({ key, altKey, metaKey }) => {
  if (altKey || metaKey || document.querySelector("#panel > *")) return;
  find(`[aria-keyshortcuts="${CSS.escape(key)}"]`)?.click();
});
