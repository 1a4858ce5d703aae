// A beginner's page: opens his lessons once, and explains the words on his screen and in his panels.

import { fitAll } from "../room/fit.js";
import { openPanel } from "../room/panels.js";
import { roomPath } from "../room/requests.js";
import { explain, shownIn } from "./words.js";

const PROGRESS = "lessons";
const DONE = "done";
const RETRY_MS = 1000;
const ASKED = "#task [data-key], #task [name=key], #task [data-panel=say]";
const BUSY = ".secret.shown, #panel > *, #panel.htmx-request, #coach [data-dark], #cut-off:not([hidden])";
// By day, every stage but a speech has something to tell.
const NEWS = "#moment .hubs, #moment .moment:not([data-scene=speech]):not([data-hour=night])";
// A card and a framed question are left out: a note on their words would tell a neighbour what they say.
const OPEN_TEXT = `#top, #seats, #moment, #news, #voice, #task > :not(.picker), #task [data-public], #picks .caution,
  #verdict, #board`;
const beginner = document.getElementById("beginner");
const panel = document.getElementById("panel");
let page = recall(); // The lesson to open next, or DONE.
let timer;

function recall() {
  try {
    const [room, stored] = localStorage.getItem(PROGRESS).split(" ");
    return room === roomPath ? stored : "1";
  } catch (_nothingStored) {
    return "1";
  }
}

function remember(next) {
  page = next;
  try {
    localStorage.setItem(PROGRESS, `${roomPath} ${page}`);
  } catch (_noStorage) {
    // Without localStorage, the lessons open once for each load of the page.
  }
}

const isNew = () => !!beginner.firstElementChild;

function hasNews() {
  const flash = document.querySelector("#flash .flash"); // It stays in the page after it has faded.
  return !!document.querySelector(NEWS) || (!!flash && getComputedStyle(flash).opacity !== "0");
}

// The lessons wait while he is asked something, holds his card, has a panel open or news to read, and all night.
function offerLessons() {
  clearTimeout(timer);
  if (!isNew() || page === DONE) return;
  timer = setTimeout(offerLessons, RETRY_MS);
  // Alone with bots there is no lobby, and the deal waits for nobody else, so the lessons come before his card.
  const isAsked = document.querySelector(ASKED) && !document.querySelector("[data-unhurried]");
  if (!isAsked && !document.querySelector(BUSY) && !hasNews()) openPanel(`lessons/?page=${page}`);
}

// Only his own closing ends the lessons. When a question closes them, they go on later from the same page.
function noticeClosing({ type, target, key }) {
  if (!panel.querySelector("[data-lesson]")) return;
  const isOutside = target === panel && !panel.classList.contains("arriving");
  const isClosing = key ? key === "Escape" : type === "wentback" || isOutside || target.closest("[data-close]");
  if (isClosing) remember(DONE);
}

function explainScreen() {
  const box = document.querySelector("#coach .meanings") || footnote(document.querySelector("#verdict .note, #board"));
  if (!box) return;
  box.textContent = "";
  explain(box, shownIn(document.querySelectorAll(OPEN_TEXT)), box.matches("#coach *") ? box.parentNode.textContent : "");
  // With the ballots shown, urgent news needs the note's place.
  const givesWay = document.querySelector("[data-scene=ballots] #news .urgent:not([hidden])");
  box.closest(".coach")?.toggleAttribute("hidden", !!givesWay || !box.parentNode.textContent.trim());
  fitAll();
}

function footnote(parent) {
  if (!parent) return null;
  const box = parent.querySelector(".meanings") || parent.appendChild(document.createElement("p"));
  box.className = "meanings";
  return box;
}

// A panel's folds count too, so that opening one moves nothing. Its hold-to-see line uses only words of its list.
function explainPanel() {
  const body = panel.querySelector(".sheet-body");
  if (!isNew() || !body) return;
  const box = footnote(body);
  box.textContent = "";
  if (!explain(box, panel.textContent)) box.remove();
}

document.addEventListener("painted", ({ detail: changed }) => {
  if (isNew()) explainScreen();
  else if (changed.includes("beginner") && page !== "1") remember("1"); // Saying it again brings the lessons again.
  offerLessons();
});
document.addEventListener("panelopened", () => {
  const lesson = panel.querySelector("[data-lesson]");
  if (lesson && isNew() && page !== DONE) remember(lesson.dataset.lesson);
  explainPanel();
});
document.addEventListener("panelchanged", explainPanel);
for (const name of ["click", "keydown", "wentback"]) document.addEventListener(name, noticeClosing, true);
