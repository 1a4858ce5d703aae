// The village's art for a canvas. The sky, the houses and their colours are read from the page, which holds them
// unseen, so that a picture and the screens cannot drift apart.

const workshop = document.getElementById("workshop");
const styles = getComputedStyle(document.body);
const variable = (name, from = styles) => from.getPropertyValue(`--${name}`).trim();
const PAINTED = ["display", "fill", "opacity", "stroke", "stroke-width", "stroke-linecap"];
const ROLE_COLOUR = /#eeb24f/g;

export const WIDTH = 1080;
const SKY_HEIGHT = 560;
const SKY_SCALE = 2.15;
const ORB_Y = 236;

export const colours = Object.fromEntries(
  ["ink", "moon", "amber", "soft", "ground"].map((name) => [name, variable(name)]),
);
const { ink } = colours;
export const sans = styles.fontFamily;
export const serif = variable("serif");

const images = new Map();

// The variables that the stylesheets give to an element with these attributes.
function variablesOf(attributes, ...names) {
  const probe = workshop.appendChild(document.createElement("span"));
  for (const [name, value] of Object.entries(attributes)) probe.setAttribute(name, value);
  const values = names.map((name) => variable(name, getComputedStyle(probe)));
  probe.remove();
  return values;
}

export function campColour(camp) {
  return camp ? variablesOf({ "data-camp": camp }, "camp")[0] : colours.amber;
}

function loadSvg(key, svg) {
  return new Promise((done, fail) => {
    const image = new Image();
    image.onload = () => done(images.set(key, image));
    image.onerror = fail;
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
}

// An image has no stylesheet, so each shape carries its own paint. Those in <defs> inherit theirs from their user.
function loadSky() {
  const shown = workshop.querySelector(".landscape svg");
  const copy = shown.cloneNode(true);
  const copies = copy.querySelectorAll("*");
  shown.querySelectorAll("*").forEach((shape, place) => {
    if (shape.closest("defs")) return;
    const style = getComputedStyle(shape);
    for (const name of PAINTED) copies[place].setAttribute(name, style.getPropertyValue(name));
  });
  const view = [-WIDTH / 2, -ORB_Y, WIDTH, SKY_HEIGHT].map((length) => length / SKY_SCALE);
  copy.setAttribute("viewBox", view.join(" "));
  copy.setAttribute("width", WIDTH);
  copy.setAttribute("height", SKY_HEIGHT);
  return loadSvg("sky", new XMLSerializer().serializeToString(copy));
}

// Resolves when the sky and these faces can be drawn. A role whose picture fails to load gets its character instead.
export function loadArt(faces) {
  const files = new Map();
  const wanted = new Map(faces.filter((face) => face.picture).map((face) => [face.picture + face.camp, face]));
  const faceLoads = [...wanted].map(async ([key, { picture, camp }]) => {
    if (!files.has(picture)) files.set(picture, fetch(picture).then((response) => response.text()));
    // Some browsers rasterise an SVG at its stated size, and would blur it when it is drawn larger.
    const svg = (await files.get(picture)).replace('width="100" height="100"', 'width="400" height="400"');
    await loadSvg(key, svg.replace(ROLE_COLOUR, campColour(camp)));
  });
  return Promise.all([loadSky(), ...faceLoads.map((one) => one.catch(() => {}))]);
}

export function drawSky(pen) {
  pen.picture(images.get("sky"), 0, 0, WIDTH, SKY_HEIGHT);
}

export function drawFace(pen, { picture, emblem, camp }, x, y, size) {
  if (images.has(picture + camp)) return pen.picture(images.get(picture + camp), x, y, size, size);
  if (!emblem) return;
  pen.box(x, y, size, size, campColour(camp), size / 2);
  const style = { size: size / 2, weight: 700, family: serif, colour: ink, align: "center" };
  pen.write(emblem, x, y + 0.15 * size, size, style);
}

// A person's house, with his seat's number on its wall. Its shapes are 56 units wide.
export function drawHouse(pen, { number, paint, roof }, x, y, width) {
  if (!pen.context) return;
  const [wall, tiles, lamp] = variablesOf({ class: `house paint-${paint}` }, "wall", "roof", "lamp");
  const fills = { "house-wall": wall, "house-roof": tiles, "house-lamp": lamp };
  const unit = width / 56;
  for (const part of document.getElementById(`house-${roof}`).children) {
    const fill = fills[part.getAttribute("class")];
    pen.shape(part.getAttribute("d"), x, y, unit, fill, fill === lamp ? null : ink);
  }
  const style = { size: 25 * unit, weight: 700, family: sans, colour: ink, align: "center", leading: 1 };
  pen.write(String(number), x, y + 26 * unit, width, style);
}
