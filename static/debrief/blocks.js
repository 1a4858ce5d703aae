// A picture of any length, drawn block by block from top to bottom: a game's long record, or standings.

import { WIDTH, campColour, colours, drawFace, drawHouse, drawSky, sans, serif } from "./art.js";
import { Pen } from "./drawing.js";

const TALLEST = 8000; // A longer picture is cut in several: phones refuse a large canvas, and chats blur it.
const MARGIN = 48;
const INNER = WIDTH - 2 * MARGIN;
const FOOT = 130;
const LEADS_IN = ["heading", "caption", "columns"];
const COLUMNS = [90, 434, 110, 100, 100, 150];

const { moon, amber, soft, ground } = colours;
const [line, wash, shade] = [`${moon}30`, `${amber}24`, `${moon}0d`];
const STEPS = {
  1: { column: 1, height: 250, metal: amber },
  2: { column: 0, height: 200, metal: "#d9dde4" },
  3: { column: 2, height: 160, metal: "#d9a273" },
};
const plain = { size: 32, colour: moon, family: sans };
const small = { ...plain, size: 26, colour: soft };
const strong = { ...plain, weight: 700, colour: amber };

function seatText(pen, seat, x, y, width) {
  let at = y + pen.fit(seat.name, x, y, width, { ...plain, size: 30, weight: 700 }, 22);
  at += pen.write(seat.card, x, at, width, { ...plain, size: 28, colour: campColour(seat.camp) });
  return at + pen.write(seat.fate, x, at, width, { ...small, size: 24 }) - y;
}

function cells(pen, texts, y, styleOf) {
  let x = MARGIN;
  const heights = texts.map((text, place) => {
    const width = COLUMNS[place];
    x += width;
    return pen.write(text, x - width, y, width, { ...styleOf(place), align: place === 1 ? "left" : "center" });
  });
  return Math.max(...heights);
}

// Each draws one block from `y` down and returns its height. `height` is what the measuring pass returned.
const DRAW = {
  banner(pen, { title, lines }, y) {
    drawSky(pen);
    const heading = { ...strong, size: 72, family: serif, align: "center" };
    let at = y + 390;
    at += pen.write(title, MARGIN, at, INNER, heading);
    for (const text of lines) at += pen.write(text, MARGIN, at, INNER, { ...plain, align: "center" });
    return at - y + 24;
  },
  heading(pen, { text, is_night: isNight }, y) {
    const style = { ...strong, size: 40, family: serif, colour: isNight ? "#9db4f0" : amber };
    pen.write(text, MARGIN, y + 32, INNER, style);
    pen.box(MARGIN, y + 94, INNER, 2, line);
    return 110;
  },
  seats(pen, { seats }, y, height) {
    const width = (INNER - 12) / 2;
    const heights = seats.map((seat, place) => {
      const x = MARGIN + place * (width + 12);
      pen.box(x, y, width, height - 12, seat.tag ? wash : shade, 16);
      drawHouse(pen, seat, x + 11, y + 20, 60);
      if (seat.tag) pen.write(seat.tag, x + 4, y + 82, 74, { ...strong, size: 24, align: "center" });
      drawFace(pen, seat, x + 78, y + 22, 92);
      return seatText(pen, seat, x + 184, y + 12, width - 194);
    });
    return Math.max(...heights) + 36;
  },
  happening(pen, block, y) {
    drawFace(pen, block, MARGIN, y + 6, 48);
    const style = { ...plain, weight: block.is_death ? 700 : 400 };
    return 14 + pen.write(block.text, MARGIN + 62, y + 8, INNER - 62, style);
  },
  caption(pen, { text }, y) {
    return 12 + pen.write(text, MARGIN + 62, y + 8, INNER - 62, small);
  },
  ballots(pen, { target, voters, votes }, y, height) {
    const x = MARGIN + 62;
    pen.box(x, y, INNER - 62, height - 4, shade, 10);
    const named = pen.write(target, x + 18, y + 8, 250, { ...strong, size: 30, colour: votes ? amber : soft });
    pen.write(votes, x + 824, y + 8, 80, { ...strong, size: 30, colour: moon, align: "right" });
    pen.write("←", x + 276, y + 8, 40, { ...small, size: 30 });
    return 20 + Math.max(named, pen.write(voters, x + 318, y + 8, 506, { ...plain, size: 30 }));
  },
  podium(pen, { steps }, y) {
    const width = (INNER - 24) / 3;
    const tallest = Math.max(...steps.map(({ rank, names }) => STEPS[rank].height + 64 * names.length));
    const foot = y + tallest + 20;
    for (const { rank, names, points } of steps) {
      const { column, height, metal } = STEPS[rank];
      const x = MARGIN + column * (width + 12);
      const centred = { ...strong, align: "center" };
      pen.box(x, foot - height, width, height, metal, 16);
      pen.write(String(rank), x, foot - height + 8, width, { ...centred, size: 64, family: serif, colour: ground });
      pen.write(points, x, foot - height + 92, width, { ...centred, colour: ground });
      names.forEach((name, place) => {
        const top = foot - height - 64 * (names.length - place) - 8;
        pen.fit(name, x, top, width, { ...centred, size: 44, colour: moon }, 14);
      });
    }
    return tallest + 50;
  },
  columns(pen, block, y) {
    return 20 + cells(pen, block.cells, y + 10, () => small);
  },
  standing(pen, block, y, height) {
    if (block.is_leader) pen.box(MARGIN, y, INNER, height, wash);
    pen.box(MARGIN, y, INNER, 2, line);
    return 30 + cells(pen, block.cells, y + 16, (place) => (place === COLUMNS.length - 1 ? strong : plain));
  },
  note(pen, { text }, y) {
    return 20 + pen.write(text, MARGIN, y + 16, INNER, small);
  },
};

// Each picture gets whole blocks. A heading goes with what follows it, and a table's header is repeated.
export function paginate(blocks) {
  const ruler = new Pen();
  const measured = blocks.map((block) => ({ ...block, height: DRAW[block.kind](ruler, block, 0, 0) }));
  const pages = [[]];
  let header;
  for (const block of measured) {
    if (block.kind === "columns") header = block;
    const page = pages[pages.length - 1];
    if (heightOf(page) + block.height <= TALLEST) {
      page.push(block);
      continue;
    }
    const carried = block.kind === "standing" && page[page.length - 1].kind === "standing" ? [header] : [];
    while (LEADS_IN.includes(page[page.length - 1].kind)) carried.unshift(page.pop());
    pages.push([...carried, block]);
  }
  return pages;
}

export function heightOf(page) {
  return page.reduce((sum, block) => sum + block.height, FOOT);
}

export function drawBlocks(pen, page, foot) {
  pen.box(0, 0, WIDTH, heightOf(page), ground);
  const end = page.reduce((y, block) => y + DRAW[block.kind](pen, block, y, block.height), 0);
  pen.write(foot, MARGIN, end + 50, INNER, { ...small, align: "center" });
}
