// A game's poster: one screen of fixed size, whatever the number of players.

import { WIDTH, campColour, colours, drawFace, drawHouse, drawSky, sans, serif } from "./art.js";
import { Pen } from "./drawing.js";

export const HEIGHT = 1620;
const MARGIN = 36;
const INNER = WIDTH - 2 * MARGIN;
const TITLE_Y = 362;
const PADDING = 14; // Inside the winners' frame.
const GAP = 22;
const FACES = [232, 208, 184, 164, 148, 136, 124, 112, 104, 96, 88, 80, 72, 64];
const ROOMY_FACE = 80; // A turning point is left out rather than have the faces smaller than this.
const NARROWEST_SEAT = 138;
const CROWN = "M2 25 0 5 11 14 18 0 25 14 36 5 34 25ZM2 28H34V32H2Z";

const { ink, moon, amber, soft, ground } = colours;
const plain = { size: 30, colour: moon, family: sans, leading: 1.3 };
const centred = { ...plain, align: "center" };

// Each part below draws itself from `y` down and returns its height. With a pen that has no canvas it only measures.

function corners(pen, { board, size }, date) {
  const style = { ...plain, size: 34, weight: 700, family: serif };
  const height = pen.fit(board, MARGIN, 28, 330, style, 26);
  pen.write(size, MARGIN, 30 + height, 240, { ...plain, size: 28 });
  pen.write(date, WIDTH - MARGIN - 300, 30, 300, { ...plain, align: "right" });
}

function verdict(pen, { title, why }, y) {
  const style = { ...centred, size: 110, weight: 700, family: serif, colour: amber, leading: 1.2 };
  const height = pen.fit(title, 2 * MARGIN, y, INNER - 2 * MARGIN, style, 48);
  return height + pen.fit(why, MARGIN, y + height, INNER, { ...centred, size: 34, colour: soft }, 28);
}

// An awarded MVP has a crown on gold. A suggested one has an outline.
function honour(pen, { label, who, is_awarded: isAwarded }, y) {
  const style = { ...centred, size: isAwarded ? 38 : 32, weight: 700, colour: isAwarded ? ink : amber };
  const text = `${label} · ${who}`;
  const [height, crown] = isAwarded ? [68, 56] : [58, 0];
  const width = Math.min(pen.width(text, style) + 2, INNER - 140);
  const x = (WIDTH - width - crown) / 2;
  if (isAwarded) {
    pen.box(x - 36, y, width + crown + 72, height, amber, height / 2);
    pen.shape(CROWN, x, y + 16, 1.1, ink);
  } else {
    pen.frame(x - 36, y, width + 72, height, amber, height / 2, 2);
  }
  pen.fit(text, x + crown, y + (height - style.size * style.leading) / 2, width, style, 22);
  return height;
}

function seat(pen, person, x, y, width, face) {
  const middle = x + width / 2;
  if (person.won) pen.frame(middle - face / 2 - 5, y - 5, face + 10, face + 10, amber, face / 2 + 5, 4);
  drawFace(pen, person, middle - face / 2, y, face);
  const house = Math.max(48, 0.44 * face);
  drawHouse(pen, person, middle - 0.38 * face - 0.66 * house, y + face - 0.9 * house, house);
  if (person.is_mvp) pen.shape(CROWN, middle + 0.24 * face, y - 0.1 * face, face / 100, amber, ink);
  const size = Math.round(Math.min(40, Math.max(27, 0.3 * face)));
  const name = { ...centred, size, weight: 700, leading: 1.2 };
  const card = { ...centred, size: Math.round(0.8 * size), colour: campColour(person.camp), leading: 1.2 };
  let at = y + face + 10;
  at += pen.fit(person.name, x + 4, at, width - 8, name, 22);
  return at + pen.fit(person.card, x + 4, at, width - 8, card, 20) - y;
}

// Rows of nearly equal length, each centred.
function crowd(pen, people, y, face) {
  const room = INNER - 2 * PADDING;
  const rows = Math.ceil(people.length / Math.floor(room / Math.max(NARROWEST_SEAT, 1.45 * face)));
  const across = Math.ceil(people.length / rows);
  const width = Math.min(room / across, across === 1 ? room : Math.max(300, 1.8 * face));
  let at = y;
  for (let start = 0; start < people.length; start += across) {
    const row = people.slice(start, start + across);
    const left = (WIDTH - row.length * width) / 2;
    const top = start ? at + 0.2 * face : at;
    at = top + Math.max(...row.map((person, place) => seat(pen, person, left + place * width, top, width, face)));
  }
  return at - y;
}

function winners(pen, people, label, y, face, height) {
  const tab = { ...centred, size: 26, weight: 700, colour: amber };
  const width = pen.width(label, tab) + 56;
  pen.box(MARGIN, y + 20, INNER, height - 20, `${amber}17`, 32);
  pen.frame(MARGIN, y + 20, INNER, height - 20, amber, 32, 3);
  pen.box((WIDTH - width) / 2, y, width, 42, ground, 21);
  pen.frame((WIDTH - width) / 2, y, width, 42, amber, 21, 3);
  pen.write(label, MARGIN, y + 5, INNER, tab);
  return 60 + crowd(pen, people, y + 60, face) + 16;
}

function turningPoints(pen, points, y, height) {
  const label = { ...plain, size: 28, weight: 700, family: serif, colour: amber };
  const indent = 28 + Math.max(...points.map((point) => pen.width(point.label, label))) + 22;
  pen.box(MARGIN, y, INNER, height, `${moon}12`, 24);
  let at = y + 16;
  for (const point of points) {
    pen.write(point.label, MARGIN + 28, at, indent, label);
    at += 8 + pen.write(point.text, MARGIN + indent, at, INNER - indent - 24, { ...plain, size: 28 });
  }
  return at + 8 - y;
}

function foot(pen, notices, maker, y) {
  let at = y;
  for (const text of notices) at += pen.write(text, MARGIN, at, INNER, { ...centred, size: 26, colour: amber });
  at += 4 + pen.write(maker, MARGIN, at + 4, INNER, { ...centred, size: 24, family: serif, colour: soft });
  return at + 22 - y;
}

// A part with its height, so that it can be placed.
function measured(draw) {
  return { draw, height: draw(new Pen(), 0, 0) };
}

const heightOf = (parts) => parts.reduce((sum, part) => sum + part.height + GAP, GAP);

// Every way to draw the players, with the largest faces first. The winners' are always the larger.
function casts({ seats, winners: label }) {
  const [won, others] = [true, false].map((hasWon) => seats.filter((person) => person.won === hasWon));
  const atEachSize = (draw) =>
    FACES.map((face) => ({ face, ...measured((pen, y, height) => draw(pen, y, face, height)) }));
  const above = won.length ? atEachSize((pen, y, face, height) => winners(pen, won, label, y, face, height)) : [];
  const below = others.length ? atEachSize((pen, y, face) => crowd(pen, others, y, face)) : [];
  if (!above.length || !below.length) return [...above, ...below].map((part) => [part]);
  const pairs = above.flatMap((first) => below.map((second) => [first, second]));
  const worth = ([first, second]) => first.face * second.face ** 1.5; // The smaller faces gain more from room.
  return pairs
    .filter(([first, second]) => second.face <= 0.88 * first.face && second.face >= 0.45 * first.face)
    .sort((one, other) => worth(other) - worth(one));
}

// What stands between the verdict and the foot: as many turning points as leave the faces roomy, and then the largest
// faces that fit.
function arrange(poster, room) {
  const mvp = poster.mvp ? [measured((pen, y) => honour(pen, poster.mvp, y))] : [];
  const ways = casts(poster);
  for (let told = poster.points.length; told > 0; told--) {
    const points = poster.points.slice(0, told);
    const story = measured((pen, y, height) => turningPoints(pen, points, y, height));
    const isRoomy = (cast) => cast.every((part) => part.face >= ROOMY_FACE);
    const cast = ways.find((way) => isRoomy(way) && heightOf([...mvp, ...way, story]) <= room);
    if (cast) return [...mvp, ...cast, story];
  }
  return [...mvp, ...(ways.find((way) => heightOf([...mvp, ...way]) <= room) ?? ways[ways.length - 1])];
}

export function drawPoster(pen, poster, date, maker) {
  pen.box(0, 0, WIDTH, HEIGHT, ground);
  drawSky(pen);
  corners(pen, poster, date);
  const top = TITLE_Y + verdict(pen, poster, TITLE_Y);
  const bottom = HEIGHT - foot(new Pen(), poster.notices, maker, 0);
  foot(pen, poster.notices, maker, bottom);
  const parts = arrange(poster, bottom - top);
  // Eighteen very long names overflow even with the smallest faces, so then the whole middle is scaled down.
  const scale = Math.min(1, (bottom - top) / heightOf(parts));
  const gap = GAP + Math.max(0, bottom - top - heightOf(parts)) / (parts.length + 1);
  pen.context.setTransform(scale, 0, 0, scale, (WIDTH * (1 - scale)) / 2, top);
  parts.reduce((y, { draw, height }) => y + draw(pen, y, height) + gap, gap);
}
