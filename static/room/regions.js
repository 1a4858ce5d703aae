// Swaps in the regions of a server frame whose digests have changed, then fires `painted` with their names.

const LONGEST_PRESS_MS = 700;
const screen = document.getElementById("screen");
let digests = JSON.parse(screen.dataset.digests);
let offline = [];
let held = null;
let pressTimer;

export function showFrame(frame) {
  // A host is told which seats are offline only in the lobby, so a heartbeat reply (it has `pace`) with no list clears it.
  if (frame.offline || (frame.pace && offline.length)) {
    offline = frame.offline || [];
    decorate([]);
  }
  if (!frame.regions) return;
  if (held) held.push(frame.regions);
  else paint(frame.regions);
}

function paint(regions) {
  const changed = [];
  for (const [name, digest, html] of regions) {
    const target = document.getElementById(name);
    if (digests[name] === digest || !target) continue;
    if (target === screen) digests = {};
    digests[name] = digest;
    htmx.swap(target, html, { swapStyle: "innerHTML", settleDelay: 0 });
    changed.push(name);
  }
  if (changed.includes("screen")) window.scrollTo(0, 0); // A long lobby would leave the game's clock out of sight.
  if (changed.length) decorate(changed);
}

function decorate(changed) {
  const me = document.querySelector("[data-me]");
  const leave = document.querySelector("[data-leave]");
  for (const tile of document.querySelectorAll("[data-seat]")) {
    const isMine = me?.dataset.me === tile.dataset.seat;
    tile.classList.toggle("mine", isMine);
    if (isMine && me.dataset.word) tile.querySelector(".name")?.setAttribute("data-instead", me.dataset.word);
    tile.classList.toggle("offline", offline.includes(Number(tile.dataset.seat)));
  }
  for (const input of document.querySelectorAll("[data-remembers]")) {
    input.removeAttribute("data-remembers");
    input.value = input.value || screen.dataset.name;
  }
  // A screen that few viewers get names its script, which is then no part of every page's first load.
  for (const { dataset } of document.querySelectorAll("[data-module]")) import(dataset.module);
  if (leave) location.replace(leave.dataset.leave);
  document.dispatchEvent(new CustomEvent("painted", { detail: changed }));
}

// Replacing an element between touchstart and click would lose the tap, so frames are queued during a press.
function hold() {
  held = held || [];
  releaseIn(LONGEST_PRESS_MS);
}

function releaseIn(delay) {
  clearTimeout(pressTimer);
  pressTimer = setTimeout(() => {
    const frames = held || [];
    held = null;
    frames.forEach(paint);
  }, delay);
}

screen.addEventListener("touchstart", hold, { passive: true });
screen.addEventListener("mousedown", hold, { passive: true });
screen.addEventListener("click", () => releaseIn(0));
document.addEventListener("DOMContentLoaded", () => decorate(["screen"]));
