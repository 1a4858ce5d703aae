// Draws a step's arrows inside the ring. The lines from an arrow's sources meet at its label, and go on to its targets.

const SVG = "http://www.w3.org/2000/svg";
const GRID = 24; // A label is tried at this many places across the table, and as many down.

const mean = (points) => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});
const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y) || 1;
const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
const towards = (from, to, length) => between(from, to, length / distance(from, to));

// Where a line from a box's middle towards a point leaves that box.
function edge(box, point, gap) {
  const across = (box.width / 2 + gap) / Math.abs(point.x - box.x);
  return between(box, point, Math.min(across, (box.height / 2 + gap) / Math.abs(point.y - box.y), 1));
}

function overlap(one, other, gap) {
  const across = (one.width + other.width) / 2 + gap - Math.abs(one.x - other.x);
  const down = (one.height + other.height) / 2 + gap - Math.abs(one.y - other.y);
  return across > 0 && down > 0 ? across * down : 0;
}

// One line's label is half-way along it. Many lines meet in front of their target, so that one head reaches it.
function idealPlace(sources, targets, middle) {
  const inFront = (seat) => towards(seat, middle, Math.min(seat.height * 1.5, distance(seat, middle)));
  if (!targets.length) return inFront({ ...sources[0], ...mean(sources) });
  if (targets.length === 1 && (sources.length !== 1 || sources[0] === targets[0])) return inFront(targets[0]);
  return between(mean([mean(sources), mean(targets)]), middle, 0.35);
}

// The free place nearest to the ideal one. `taken` holds boxes, each with the gap that it needs.
function place(size, ideal, frame, taken) {
  let best = { cost: Infinity };
  for (let cell = -1; cell < GRID * GRID; cell += 1) {
    const [x, y] = [(cell % GRID) / (GRID - 1), Math.floor(cell / GRID) / (GRID - 1)];
    const onGrid = { x: frame.left + x * (frame.right - frame.left), y: frame.top + y * (frame.bottom - frame.top) };
    const box = { ...size, ...(cell < 0 ? ideal : onGrid) };
    const cost = distance(box, ideal) + taken.reduce((sum, other) => sum + overlap(box, other, other.gap), 0);
    if (cost < best.cost) best = { ...box, cost };
  }
  return best;
}

// A source's line curves so as to reach the label heading for the targets.
function curveIn(source, hub, targets, unit) {
  const isLoop = !targets.length || targets.includes(source);
  const bend = isLoop ? between(source, hub, 0.5) : towards(hub, mean(targets), -0.3 * distance(source, hub));
  const from = edge(source, bend, unit / 2);
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${hub.x} ${hub.y}`;
}

function lineOut(hub, target, unit) {
  const tip = edge(target, hub, unit / 2);
  const base = towards(tip, hub, 3.6 * unit);
  const [dx, dy] = [(tip.y - base.y) / 2, (base.x - tip.x) / 2];
  return {
    shaft: `M${hub.x} ${hub.y}L${base.x} ${base.y}`,
    head: `M${tip.x} ${tip.y}L${base.x + dx} ${base.y + dy} ${base.x - dx} ${base.y - dy}Z`,
  };
}

function addPath(group, part, outline) {
  const path = group.appendChild(document.createElementNS(SVG, "path"));
  path.setAttribute("class", part);
  path.setAttribute("d", outline);
}

export function drawArrows(table, arrows) {
  const [sheet, labels] = [table.querySelector(".replay-arrows"), table.querySelector(".replay-labels")];
  const origin = table.getBoundingClientRect();
  const seats = [...table.querySelectorAll("[data-seat]")].map((tile) => {
    const { left, top, width, height } = tile.getBoundingClientRect();
    return { x: left - origin.left + width / 2, y: top - origin.top + height / 2, width, height };
  });
  // Drawing the same arrows again would replay their animation.
  const drawing = JSON.stringify([arrows, seats]);
  if (sheet.dataset.drawing === drawing) return;
  sheet.dataset.drawing = drawing;
  sheet.textContent = labels.textContent = "";

  const { width, height } = seats[0];
  const unit = Math.max(3, Math.min(origin.width, origin.height) / 100);
  const frame = { left: width, right: origin.width - width, top: height, bottom: origin.height - height };
  const middle = { x: origin.width / 2, y: origin.height / 2 };
  const taken = seats.map((seat) => ({ ...seat, gap: 5 * unit }));
  for (const arrow of arrows) {
    const [sources, targets] = [arrow.sources, arrow.targets].map((numbers) => numbers.map((one) => seats[one - 1]));
    const label = labels.appendChild(document.createElement("b"));
    label.textContent = arrow.label;
    const size = { width: label.offsetWidth, height: label.offsetHeight };
    const hub = place(size, idealPlace(sources, targets, middle), frame, taken);
    taken.push({ ...hub, gap: unit });
    Object.assign(label.style, { left: `${hub.x}px`, top: `${hub.y}px` });

    const group = document.createElementNS(SVG, "g");
    sheet.prepend(group); // The first arrow matters most, and is drawn on top.
    label.dataset.tone = group.dataset.tone = arrow.tone;
    for (const source of sources) addPath(group, "shaft", curveIn(source, hub, targets, unit));
    for (const target of targets) {
      for (const [part, outline] of Object.entries(lineOut(hub, target, unit))) addPath(group, part, outline);
    }
  }
}
