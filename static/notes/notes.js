// A player's own notes: opens a seat's panel by day, saves marks and typed text, and draws the marks on the tiles.

import { showToast } from "../common/taps.js";
import { openPanel, refreshPanel } from "../room/panels.js";
import { request } from "../room/requests.js";

const RETRY_MS = 1000;
const TYPING_MS = 300;
const LONGEST_SEND_MS = 5000;
const HIDDEN = "hides-notes";
const unsent = new Map(); // Keyed by seat and field, so that a newer change replaces an unsent one.
let marks = {};
let isSending = false;
let isHidden = false;

try {
  isHidden = !!localStorage.getItem(HIDDEN);
} catch (_noStorage) {
  // Without localStorage, the setting lasts until the page is left.
}

const eye = () => document.querySelector("[data-notes]");

function draw() {
  for (const tile of document.querySelectorAll(".noted")) {
    tile.classList.remove("noted");
    tile.querySelector(".jotted").remove();
  }
  if (!eye()) return;
  eye().hidden = !Object.keys(marks).length;
  eye().setAttribute("aria-pressed", isHidden);
  for (const [seat, html] of Object.entries(isHidden ? {} : marks)) {
    const tile = document.querySelector(`#seats [data-seat="${seat}"]`);
    tile.classList.add("noted");
    tile.insertAdjacentHTML("beforeend", html);
  }
}

// Requests are sent one at a time and retried, so the server ends with what was entered last.
async function send() {
  if (isSending || !unsent.size) return;
  const [[subject, body]] = unsent;
  isSending = true;
  let pause = subject.endsWith("line") ? TYPING_MS : 0;
  try {
    const response = await request("notes/", body, LONGEST_SEND_MS);
    if (response.status >= 500) throw new Error("The server did not answer.");
    if (response.ok) marks = await response.json();
    else if (body) showToast(await response.text());
    if (unsent.get(subject) === body) unsent.delete(subject);
    if (body && !subject.endsWith("line")) refreshPanel();
    draw();
  } catch (_offline) {
    if (body) showToast(document.getElementById("toast").dataset.sending);
    pause = RETRY_MS;
  }
  setTimeout(() => {
    isSending = false;
    send();
  }, pause);
}

function queue(subject, body) {
  unsent.delete(subject); // Move it to the end of the queue, so that changes arrive in order.
  unsent.set(subject, body);
  send();
}

function save(form, subject, fields) {
  const { game, about } = form.dataset;
  queue(`${about} ${subject}`, new URLSearchParams({ game, number: about, ...fields }));
}

function toggleHidden() {
  isHidden = !isHidden;
  draw();
  try {
    localStorage.setItem(HIDDEN, isHidden ? "1" : "");
  } catch (_noStorage) {
    // As above.
  }
}

// A capturing listener, because tapping a mark also closes the panel, which detaches the mark's form.
document.addEventListener(
  "click",
  (event) => {
    const tile = event.target.closest(".phone #seats [data-seat]");
    const mark = event.target.closest(".jotter [aria-pressed]");
    if (event.target.closest("[data-notes]")) toggleHidden();
    if (event.target.closest(".jotter button")) event.preventDefault();
    if (mark) {
      const off = mark.getAttribute("aria-pressed");
      save(mark.form, `${mark.name} ${mark.value}`, { kind: mark.name, value: mark.value, off });
    }
    const isPicking = document.querySelector(".picker:not([data-candidates=''])");
    const isDay = document.documentElement.dataset.hour !== "night";
    if (tile && !isPicking && isDay) openPanel(`notes/?number=${tile.dataset.seat}`);
  },
  true,
);

document.addEventListener("input", ({ target }) => {
  if (target.matches(".jotter [name=line]")) save(target.form, "line", { line: target.value });
});

// The `notes` region, which holds the show/hide button, changes with each game. That clears the last game's marks.
document.addEventListener("painted", ({ detail: changed }) => {
  const isFresh = changed.includes("screen") || changed.includes("notes");
  if (isFresh) marks = {};
  if (isFresh && eye()) queue("all", undefined);
  if (isFresh || changed.includes("seats")) draw();
});
