// The TV page: arranges the screen, shrinks text to fit, draws a vote's lines, and turns the cards over once.

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = 6; // As many as votes.css has for a tally's rows.
const SMALLEST_FIT = 0.5;
const find = (selector) => document.querySelector(selector);
let turnedAt = null;

// Nobody can scroll a TV, so whatever is too long gets smaller.
function fit(box) {
  const overflows = () => box.scrollHeight > box.clientHeight + 1;
  let scale = 1;
  box.style.setProperty("--fit", scale);
  while (overflows() && scale > SMALLEST_FIT) box.style.setProperty("--fit", (scale -= 0.05));
}

function shape(name, attributes) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

// Where a line from a seat's middle towards a point leaves that seat's tile.
function edge(tile, towards, gap) {
  const [dx, dy] = [towards.x - tile.x, towards.y - tile.y];
  const share = Math.min((tile.width / 2 + gap) / Math.abs(dx), (tile.height / 2 + gap) / Math.abs(dy));
  return { x: tile.x + dx * share, y: tile.y + dy * share };
}

// Each line bends towards the middle of the ring, so that one between neighbours clears their tiles.
function ballot(voter, target, middle, unit) {
  if (voter.x === target.x && voter.y === target.y) {
    const { x, y } = edge(voter, middle, 2.5 * unit);
    return [shape("circle", { cx: x, cy: y, r: 2.5 * unit, class: "own" })];
  }
  const bend = { x: (voter.x + target.x + 3 * middle.x) / 5, y: (voter.y + target.y + 3 * middle.y) / 5 };
  const [from, to] = [edge(voter, bend, unit), edge(target, middle, 3 * unit)];
  return [
    shape("path", { d: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`, pathLength: 1 }),
    shape("circle", { cx: from.x, cy: from.y, r: 0.9 * unit }),
  ];
}

function arrowhead(target, middle, unit) {
  const { x, y } = edge(target, middle, 3 * unit);
  const angle = (Math.atan2(target.y - middle.y, target.x - middle.x) * 180) / Math.PI;
  const transform = `translate(${x} ${y}) rotate(${angle}) scale(${unit})`;
  return shape("polygon", { points: "2.8,0 -1,-1.9 -1,1.9", transform });
}

function drawLines() {
  const sheet = find("#lines");
  if (!sheet) return;
  const frame = sheet.getBoundingClientRect();
  const lines = find("[data-lines]")?.dataset.lines ?? "[]";
  const drawn = `${frame.width} ${frame.height} ${lines}`;
  if (sheet.dataset.drawn === drawn) return;
  sheet.dataset.drawn = drawn;
  sheet.textContent = "";
  const middle = { x: frame.width / 2, y: frame.height / 2 };
  const unit = Math.min(frame.width, frame.height) / 100;
  const tileOf = (seat) => {
    const { left, top, width, height } = find(`#seats [data-seat="${seat}"]`).getBoundingClientRect();
    return { x: left - frame.left + width / 2, y: top - frame.top + height / 2, width, height };
  };
  JSON.parse(lines).forEach(([target, voters], place) => {
    const group = shape("g", { class: `colour-${place % COLOURS}`, "data-target": target });
    for (const voter of voters) group.append(...ballot(tileOf(voter), tileOf(target), middle, unit));
    if (voters.length) group.append(arrowhead(tileOf(target), middle, unit));
    sheet.prepend(group); // The seat with the most votes is drawn on top.
  });
}

// Naming an MVP redraws the cards, which must not turn over again.
function layCards() {
  const cards = find("#revealed .circle");
  if (!cards) turnedAt = null;
  if (!cards || cards.classList.contains("laid")) return;
  turnedAt = turnedAt ?? Date.now();
  cards.style.setProperty("--since", `${Date.now() - turnedAt}ms`);
  [...cards.children].forEach((card, place) => card.style.setProperty("--place", place));
  cards.classList.add("laid");
}

// Which arrangement of tv.css each kind of content calls for.
const ARRANGEMENTS = {
  "with-side": ".vote, .acts, .invitation",
  "with-vote": ".vote",
  "with-portrait": ".tv-portrait",
  counting: "[data-lines]",
};

function arrange() {
  const tv = find(".tv");
  if (!tv) return;
  const before = tv.className;
  for (const [name, content] of Object.entries(ARRANGEMENTS)) tv.classList.toggle(name, !!find(content));
  // The ring may have a new size. Placing its seats again fires `seated`, which leads back here.
  if (tv.className !== before) return window.dispatchEvent(new Event("resize"));
  layCards();
  find(".tv-stage").style.removeProperty("--fit");
  fit(find(".tv-side"));
  if (!tv.classList.contains("counting")) fit(find(".tv-stage"));
  drawLines();
}

// The other listeners for this repaint go first, since the clock takes up room only once it has been written.
document.addEventListener("seated", () => Promise.resolve().then(arrange));
document.addEventListener("htmx:afterSettle", (event) => {
  if (event.target.matches(".season-standings")) arrange();
});
