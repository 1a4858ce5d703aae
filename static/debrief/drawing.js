// Text and shapes on a canvas, which wraps no text by itself.

// A Latin word or a number stays whole, and punctuation stays with what it opens or follows.
const PIECES = /[(（]?(?:[\w\u00c0-\u024f'’.]+|[^])[,.;:!?)，。、；：！？）]*\s*/gu;
const LINE_HEIGHT = 1.4;
const segmenter = Intl.Segmenter && new Intl.Segmenter();

// Splits into grapheme clusters, so that a line never breaks inside an emoji of several code points.
function lettersOf(text) {
  return segmenter ? Array.from(segmenter.segment(text), (one) => one.segment) : Array.from(text);
}

function piecesOf(text) {
  const letterStarts = new Set();
  let at = 0;
  for (const letter of lettersOf(text)) {
    letterStarts.add(at);
    at += letter.length;
  }
  const pieces = [];
  for (const { 0: piece, index } of text.matchAll(PIECES)) {
    pieces.push(letterStarts.has(index) ? piece : pieces.pop() + piece);
  }
  return pieces;
}

function fontOf({ size, family, weight = 400 }) {
  return `${weight} ${size}px ${family}`;
}

const ruler = document.createElement("canvas").getContext("2d");

export class Pen {
  // With no context it only measures, so the same code can find a block's height and then draw it.
  constructor(context = null) {
    this.context = context;
  }

  width(text, style) {
    ruler.font = fontOf(style);
    return ruler.measureText(text.trimEnd()).width;
  }

  wrap(text, style, width) {
    const fits = (line) => this.width(line, style) <= width;
    if (!Array.isArray(text) && fits(text)) return [text];
    const pieces = Array.isArray(text) ? text : piecesOf(text);
    const lines = [""];
    for (const piece of pieces.flatMap((piece) => (fits(piece) ? [piece] : lettersOf(piece)))) {
      if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trim());
  }

  // Writes within a column that starts at `x`, and returns the height that it took. If `text` is a list, lines break
  // only between its items.
  write(text, x, y, width, style) {
    const { size, colour, align = "left", leading = LINE_HEIGHT } = style;
    const lines = this.wrap(text, style, width);
    const step = Math.round(size * leading);
    if (this.context) {
      const at = x + width * { left: 0, center: 0.5, right: 1 }[align];
      Object.assign(this.context, { font: fontOf(style), fillStyle: colour, textAlign: align, textBaseline: "middle" });
      lines.forEach((line, place) => this.context.fillText(line, at, y + step * (place + 0.5)));
    }
    return step * lines.length;
  }

  // Like `write`, but a text that is too wide is first set smaller, which reads better than a word cut in two. While it
  // is on one line it keeps the height of its stated size, so that it stays level with its neighbours.
  fit(text, x, y, width, style, smallest) {
    const fitting = Math.floor((style.size * (width - 1)) / this.width(text, style));
    const size = Math.max(smallest, Math.min(style.size, fitting));
    const leading = style.leading ?? LINE_HEIGHT;
    const isOneLine = this.width(text, { ...style, size }) <= width;
    const fitted = { ...style, size, leading: isOneLine ? (leading * style.size) / size : leading };
    return this.write(text, x, y, width, fitted);
  }

  box(x, y, width, height, colour, radius = 0) {
    if (!this.context) return;
    this.trace(x, y, width, height, radius);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  frame(x, y, width, height, colour, radius, lineWidth) {
    if (!this.context) return;
    this.trace(x, y, width, height, radius);
    Object.assign(this.context, { strokeStyle: colour, lineWidth });
    this.context.stroke();
  }

  // Fills an SVG path, with `unit` pixels to each of its units.
  shape(path, x, y, unit, colour, outline = null) {
    if (!this.context) return;
    const { context } = this;
    context.save();
    context.transform(unit, 0, 0, unit, x, y);
    Object.assign(context, { fillStyle: colour, strokeStyle: outline ?? colour, lineWidth: 1.6, lineJoin: "round" });
    context.fill(new Path2D(path));
    if (outline) context.stroke(new Path2D(path));
    context.restore();
  }

  trace(x, y, width, height, radius) {
    const { context } = this;
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(x + width, y, x + width, y + height, radius);
    context.arcTo(x + width, y + height, x, y + height, radius);
    context.arcTo(x, y + height, x, y, radius);
    context.arcTo(x, y, x + width, y, radius);
    context.closePath();
  }

  picture(image, x, y, width, height) {
    if (image) this.context?.drawImage(image, x, y, width, height);
  }
}
