// Shows the page's pictures to take home. Each ends as an <img> with a data: address, because WeChat's long press can
// save neither a canvas nor a blob.

import { WIDTH, loadArt } from "./art.js";
import { drawBlocks, heightOf, paginate } from "./blocks.js";
import { Pen } from "./drawing.js";
import { HEIGHT, drawPoster } from "./poster.js";

const { poster, blocks, moment, maker } = JSON.parse(document.getElementById("blocks").textContent);
const shelf = document.getElementById("pictures");
const canDownload = !/MicroMessenger/i.test(navigator.userAgent);

function picture(height, alt, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  draw(new Pen(canvas.getContext("2d")));
  const image = Object.assign(new Image(WIDTH, height), { src: canvas.toDataURL(), alt });
  if (!image.src.startsWith("data:image/png")) throw new Error("The canvas was refused");
  canvas.height = 0; // Safari frees a canvas late, and limits their total size.
  return image;
}

function downloadLink(image, name, text) {
  return Object.assign(document.createElement("a"), { className: "button", href: image.src, download: name, text });
}

function localDate() {
  const day = new Date(moment ?? Date.now());
  const figures = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return figures.map((figure) => String(figure).padStart(2, "0")).join("-");
}

// The poster takes what the window has left. 100vh would not do: on a phone it includes what the browser's bars hide.
function fitPoster(frame) {
  const below = frame.nextElementSibling.getBoundingClientRect().bottom - frame.getBoundingClientRect().bottom;
  const room = window.innerHeight - (frame.getBoundingClientRect().top + window.scrollY) - below - 6;
  frame.style.setProperty("--room", `${Math.max(room, 240)}px`);
}

function showPoster(date) {
  const frame = document.getElementById("poster");
  const alt = `${shelf.dataset.title}: ${poster.title}`;
  const image = picture(HEIGHT, alt, (pen) => drawPoster(pen, poster, date, maker));
  frame.textContent = "";
  frame.append(image);
  if (canDownload) frame.nextElementSibling.append(downloadLink(image, `werewolf-${date}.png`, frame.dataset.download));
  fitPoster(frame);
  // A phone's bars slide away during a scroll, which changes the height alone and must not move the page.
  let width = window.innerWidth;
  window.addEventListener("resize", () => {
    if (width !== window.innerWidth) fitPoster(frame);
    width = window.innerWidth;
  });
}

function showBlocks(date) {
  const shown = paginate(blocks).flatMap((page, place, pages) => {
    const foot = [maker, date, ...(pages.length > 1 ? [`${place + 1}/${pages.length}`] : [])].join(" · ");
    const image = picture(heightOf(page), shelf.dataset.alt, (pen) => drawBlocks(pen, page, foot));
    const name = `werewolf-${date}-${place + 1}.png`;
    return canDownload ? [image, downloadLink(image, name, shelf.dataset.download)] : [image];
  });
  shelf.textContent = "";
  shelf.append(...shown);
}

async function show() {
  await loadArt(blocks.flatMap((block) => block.seats ?? [block]).concat(poster?.seats ?? []));
  if (poster) showPoster(localDate());
  showBlocks(localDate());
}

show().catch((error) => {
  for (const status of document.querySelectorAll("main [role=status]")) status.textContent = shelf.dataset.failed;
  throw error;
});
