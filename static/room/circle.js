// Places the seats of every `.circle` clockwise round its box, as they sit at the table, then fires `seated`.
// The viewer's own seat is at the bottom. If he has none, seat 1 starts the top row.
// The seats stand in two columns and two rows, which leaves the middle free. A row arches by up to half a seat.

const CLOSEST = 1.12; // The least distance between neighbours in a column, in seats, where there is room.

// The counts in the rows and in each column that spread the seats most evenly. `width` and `height` are in seats.
function bestCounts(count, width, height, needsMiddleSeat) {
  let best = { score: -Infinity };
  for (let column = 1; 2 * column + 2 <= count; column += 1) {
    const rest = count - 2 * column;
    for (const bottom of [Math.floor(rest / 2), Math.ceil(rest / 2)]) {
      const top = rest - bottom;
      const row = Math.max(top, bottom);
      const room = Math.min(width / (row + 1), height / (column - 1));
      const score = room < 1 ? room - 1 : Math.min(width / row, height / column);
      if (score > best.score && !(needsMiddleSeat && bottom % 2 === 0)) best = { score, top, column, bottom };
    }
  }
  return best;
}

// Each seat's centre as fractions of the box, clockwise from the left of the top row.
function centres({ top, column, bottom }, height) {
  const pitch = Math.min(Math.max(1 / (column + 0.5), CLOSEST / height), 1 / (column - 1));
  const margin = (1 - pitch * (column - 1)) / 2;
  const arch = (x) => Math.min(margin, 1 / height) * (2 * x - 1) ** 2;
  const spread = (count, place) => Array.from({ length: count }, (_, index) => place(index));
  return [
    ...spread(top, (index) => (index + 1) / (top + 1)).map((x) => [x, arch(x)]),
    ...spread(column, (index) => [1, margin + index * pitch]),
    ...spread(bottom, (index) => 1 - (index + 1) / (bottom + 1)).map((x) => [x, 1 - arch(x)]),
    ...spread(column, (index) => [0, 1 - margin - index * pitch]),
  ];
}

function place(circle) {
  const seats = [...circle.children];
  if (!circle.offsetWidth || !seats.length) return;
  const [width, height] = [circle.offsetWidth / seats[0].offsetWidth, circle.offsetHeight / seats[0].offsetHeight];
  const mine = seats.findIndex((seat) => seat.classList.contains("mine"));
  const counts = bestCounts(seats.length, width, height, mine >= 0);
  const places = centres(counts, height);
  const turn = mine < 0 ? 0 : counts.top + counts.column + (counts.bottom - 1) / 2 - mine + seats.length;
  seats.forEach((seat, index) => {
    const [x, y] = places[(index + turn) % seats.length];
    Object.assign(seat.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  });
  circle.classList.add("placed");
  circle.classList.toggle("crowded", seats.length > 13);
}

function placeAll() {
  document.querySelectorAll(".circle").forEach(place);
  document.dispatchEvent(new CustomEvent("seated"));
}

for (const name of ["painted", "panelopened", "panelchanged"]) document.addEventListener(name, placeAll);
window.addEventListener("resize", placeAll);
