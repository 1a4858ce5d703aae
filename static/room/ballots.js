// Draws a vote's arrows on a phone: one from each voter's house to the hub of the seat that he voted for.

const SVG = "http://www.w3.org/2000/svg";
const GAP = 5;

function disc(element, frame) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2 - frame.left, y: top + height / 2 - frame.top, r: width / 2 };
}

// The point that is `distance` from `from`, towards `to`.
function towards(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

// The control point of a curve round the other hub, or null if a straight arrow clears that.
function detour(seat, hub, other) {
  if (!other || Math.sign(other.y - seat.y) !== Math.sign(hub.y - other.y)) return null;
  const crossesAt = seat.x + ((hub.x - seat.x) * (other.y - seat.y)) / (hub.y - seat.y);
  if (Math.abs(crossesAt - other.x) > other.r * 1.4) return null;
  return { x: other.x + (seat.x < other.x ? -1 : 1) * (other.r * 1.9 + GAP), y: other.y };
}

function arrow(seat, hub, other) {
  const via = detour(seat, hub, other);
  const [from, tip] = [towards(seat, via ?? hub, seat.r + GAP), towards(hub, via ?? seat, hub.r + GAP)];
  const base = towards(tip, via ?? seat, 7);
  const [dx, dy] = [(tip.y - base.y) * 0.6, (base.x - tip.x) * 0.6];
  const way = via ? `Q${via.x} ${via.y} ` : "L";
  return {
    shaft: `M${from.x} ${from.y}${way}${base.x} ${base.y}`,
    head: `M${tip.x} ${tip.y}L${base.x + dx} ${base.y + dy} ${base.x - dx} ${base.y - dy}Z`,
  };
}

function draw() {
  const sheet = document.getElementById("arrows");
  if (!sheet) return;
  sheet.textContent = "";
  const frame = sheet.getBoundingClientRect();
  const hubs = [...document.querySelectorAll(".phone [data-voters]")];
  const discs = hubs.map((hub) => disc(hub, frame));
  hubs.forEach((hub, rank) => {
    for (const voter of hub.dataset.voters.split(",").filter(Boolean)) {
      const seat = disc(document.querySelector(`#seats [data-seat="${voter}"]`), frame);
      for (const [part, outline] of Object.entries(arrow(seat, discs[rank], discs[1 - rank]))) {
        const path = sheet.appendChild(document.createElementNS(SVG, "path"));
        path.setAttribute("class", `${part} rank-${rank}`);
        path.setAttribute("d", outline);
      }
    }
  });
}

document.addEventListener("seated", draw);
