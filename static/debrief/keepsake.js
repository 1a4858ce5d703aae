// Draws a picture to take home from the page's blocks. It ends as an <img> with a data: address, because WeChat's long
// press can save neither a canvas nor a blob.

import { Pen } from "./drawing.js";

const WIDTH = 1080;
const TALLEST = 8000; // A longer picture is cut in several: phones refuse a large canvas, and chats blur it.
const MARGIN = 48;
const INNER = WIDTH - 2 * MARGIN;
const FOOT = 130;
const LEADS_IN = ["heading", "caption", "columns"];
const COLUMNS = [90, 434, 110, 100, 100, 150];

const keepsake = JSON.parse(document.getElementById("blocks").textContent);
const shelf = document.getElementById("pictures");
const styles = getComputedStyle(document.body);
const variable = (name) => styles.getPropertyValue(`--${name}`).trim();
const [ink, surface, line, moon, dim, amber, wash] = "ink surface line moon dim amber amber-wash"
  .split(" ")
  .map(variable);
const plain = { size: 32, colour: moon, family: styles.fontFamily };
const small = { ...plain, size: 26, colour: dim };
const strong = { ...plain, weight: 700, colour: amber };
const images = new Map();

function face(pen, { picture, emblem }, x, y, size) {
  if (images.get(picture)) return pen.picture(images.get(picture), x, y, size, size);
  if (!emblem) return;
  pen.box(x, y, size, size, amber, size / 2);
  pen.write(emblem, x, y + 0.15 * size, size, { ...strong, colour: ink, size: size / 2, align: "center" });
}

function seatText(pen, seat, x, y, width) {
  // A name that is a little too long is set smaller, which reads better than a word cut in two.
  const fitting = Math.floor((30 * width) / pen.width(seat.name, `700 30px ${plain.family}`));
  const size = fitting >= 22 ? Math.min(fitting, 30) : 30;
  let at = y + pen.write(seat.name, x, y, width, { ...plain, size, weight: 700 });
  at += pen.write(seat.card, x, at, width, { ...plain, size: 28, colour: amber });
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
  banner(pen, { picture, title, lines }, y) {
    pen.picture(images.get(picture), 120, y + 30, 840, 350);
    const heading = { ...strong, size: 72, family: variable("serif"), align: "center" };
    let at = y + 390;
    at += pen.write(title, MARGIN, at, INNER, heading);
    for (const text of lines) at += pen.write(text, MARGIN, at, INNER, { ...plain, align: "center" });
    return at - y + 24;
  },
  honour(pen, { text }, y, height) {
    pen.box(MARGIN, y, INNER, height, amber, 16);
    return 28 + pen.write(text, 2 * MARGIN, y + 14, INNER - 2 * MARGIN, { ...strong, colour: ink, align: "center" });
  },
  heading(pen, { text, is_night: isNight }, y) {
    const style = { ...strong, size: 40, family: variable("serif"), colour: isNight ? "#9db4f0" : amber };
    pen.write(text, MARGIN, y + 32, INNER, style);
    pen.box(MARGIN, y + 94, INNER, 2, line);
    return 110;
  },
  seats(pen, { seats }, y, height) {
    const width = (INNER - 12) / 2;
    const heights = seats.map((seat, place) => {
      const x = MARGIN + place * (width + 12);
      pen.box(x, y, width, height - 12, seat.tag ? wash : surface, 16);
      const number = { ...strong, size: 38, colour: moon, align: "center" };
      pen.write(String(seat.number), x + 6, y + 18, 70, number);
      if (seat.tag) pen.write(seat.tag, x + 4, y + 72, 74, { ...strong, size: 24, align: "center" });
      face(pen, seat, x + 78, y + 22, 92);
      return seatText(pen, seat, x + 184, y + 12, width - 194);
    });
    return Math.max(...heights) + 36;
  },
  happening(pen, block, y) {
    face(pen, block, MARGIN, y + 6, 48);
    const style = { ...plain, weight: block.is_death ? 700 : 400 };
    return 14 + pen.write(block.text, MARGIN + 62, y + 8, INNER - 62, style);
  },
  caption(pen, { text }, y) {
    return 12 + pen.write(text, MARGIN + 62, y + 8, INNER - 62, small);
  },
  ballots(pen, { target, voters, votes }, y, height) {
    const x = MARGIN + 62;
    pen.box(x, y, INNER - 62, height, surface);
    pen.write(target, x + 18, y + 6, 190, { ...strong, size: 30, colour: votes ? amber : dim });
    pen.write(votes, x + 800, y + 6, 104, { ...strong, size: 30, colour: moon, align: "right" });
    return 12 + pen.write(`← ${voters}`, x + 210, y + 6, 590, { ...plain, size: 30 });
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
function paginate(blocks) {
  const ruler = new Pen();
  const measured = blocks.map((block) => ({ ...block, height: DRAW[block.kind](ruler, block, 0, 0) }));
  const pages = [[]];
  for (const block of measured) {
    const page = pages[pages.length - 1];
    if (heightOf(page) + block.height <= TALLEST) {
      page.push(block);
      continue;
    }
    const carried = measured.filter((one) => one.kind === "columns" && block.kind === "standing");
    while (LEADS_IN.includes(page[page.length - 1].kind)) carried.unshift(page.pop());
    pages.push([...carried, block]);
  }
  return pages;
}

function heightOf(page) {
  return page.reduce((sum, block) => sum + block.height, FOOT);
}

function draw(page, foot) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: heightOf(page) });
  const pen = new Pen(canvas.getContext("2d"));
  pen.box(0, 0, WIDTH, canvas.height, ink);
  const end = page.reduce((y, block) => y + DRAW[block.kind](pen, block, y, block.height), 0);
  pen.write(foot, MARGIN, end + 50, INNER, { ...small, align: "center" });
  const image = Object.assign(new Image(WIDTH, canvas.height), { src: canvas.toDataURL(), alt: shelf.dataset.alt });
  if (!image.src.startsWith("data:image/png")) throw new Error("The canvas was refused");
  canvas.height = 0; // Safari frees a canvas late, and limits their total size.
  return image;
}

function downloadLink(image, name) {
  const link = document.createElement("a");
  return Object.assign(link, { className: "button", href: image.src, download: name, text: shelf.dataset.download });
}

// If a role's image fails to load, the role's Chinese character is drawn instead.
function load(address) {
  return new Promise((done) => {
    const image = new Image();
    image.onload = () => done(images.set(address, image));
    image.onerror = done;
    image.src = address;
  });
}

async function show() {
  const { blocks, moment, maker } = keepsake;
  const addresses = blocks.flatMap((block) => block.seats ?? [block]).map((one) => one.picture);
  await Promise.all([...new Set(addresses)].filter(Boolean).map(load));
  const day = new Date(moment ?? Date.now());
  const figures = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  const date = figures.map((figure) => String(figure).padStart(2, "0")).join("-");
  const canDownload = !/MicroMessenger/i.test(navigator.userAgent);
  const shown = paginate(blocks).flatMap((page, place, pages) => {
    const part = pages.length > 1 ? [`${place + 1}/${pages.length}`] : [];
    const image = draw(page, [maker, date, ...part].join(" · "));
    return canDownload ? [image, downloadLink(image, `werewolf-${date}-${place + 1}.png`)] : [image];
  });
  shelf.textContent = "";
  shelf.append(...shown);
}

show().catch((error) => {
  shelf.firstElementChild.textContent = shelf.dataset.failed;
  throw error;
});
