// Text and shapes on a canvas, which wraps no text by itself.

// A Latin word or a number stays whole, and closing punctuation stays with what it follows.
const PIECES = /(?:[\w\u00c0-\u024f'’.]+|[^])[,.;:!?)，。、；：！？）]*\s*/gu;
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

export class Pen {
  // With no context it only measures, so the same code can find a block's height and then draw it.
  constructor(context = null) {
    this.context = context;
    this.ruler = context ?? document.createElement("canvas").getContext("2d");
  }

  width(text, font) {
    this.ruler.font = font;
    return this.ruler.measureText(text.trimEnd()).width;
  }

  wrap(text, font, width) {
    const fits = (line) => this.width(line, font) <= width;
    const lines = [""];
    for (const piece of piecesOf(text).flatMap((piece) => (fits(piece) ? [piece] : lettersOf(piece)))) {
      if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trim());
  }

  // Writes within a column that starts at `x`, and returns the height that it took.
  write(text, x, y, width, { size, colour, family, weight = 400, align = "left" }) {
    const font = `${weight} ${size}px ${family}`;
    const lines = this.wrap(text, font, width);
    const step = Math.round(size * LINE_HEIGHT);
    if (this.context) {
      const at = x + width * { left: 0, center: 0.5, right: 1 }[align];
      Object.assign(this.context, { font, fillStyle: colour, textAlign: align, textBaseline: "middle" });
      lines.forEach((line, place) => this.context.fillText(line, at, y + step * (place + 0.5)));
    }
    return step * lines.length;
  }

  box(x, y, width, height, colour, radius = 0) {
    if (!this.context) return;
    const { context } = this;
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(x + width, y, x + width, y + height, radius);
    context.arcTo(x + width, y + height, x, y + height, radius);
    context.arcTo(x, y + height, x, y, radius);
    context.arcTo(x, y, x + width, y, radius);
    context.fillStyle = colour;
    context.fill();
  }

  picture(image, x, y, width, height) {
    if (image) this.context?.drawImage(image, x, y, width, height);
  }
}
