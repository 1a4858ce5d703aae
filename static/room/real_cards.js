// The panel in which the judge calls each role and taps the seats that hold its physical cards. Nothing is sent until
// the round is complete, so it is kept in sessionStorage to survive a reload or a closed panel.

import { roomPath } from "./requests.js";

const CHECKING = ""; // The value of `round.call` once every role has been called.
const panel = document.getElementById("panel");
let round = null; // The call under way, the one before it, those already made, and the seats tapped for each card.

const one = (selector) => panel.querySelector(selector);
const all = (selector) => Array.from(panel.querySelectorAll(selector));
const storageKey = () => `cards:${roomPath}:${one("[data-round]").dataset.round}`;
const copies = (card) => Number(one(`[data-call="${card}"]`).dataset.copies);
const cards = () => Object.keys(round.seats);

// When correcting cards that were already entered, start from those, with every call made.
function freshRound() {
  const called = all("[data-call]").map((chip) => chip.dataset.call);
  const seats = {};
  for (const card of called) seats[card] = all(`[data-card="${card}"]`).map((tile) => tile.dataset.holder);
  if (one("[name=mends]")) return { call: CHECKING, previous: null, made: called, seats };
  return { call: called[0], previous: "", made: [], seats };
}

function missing(card) {
  return copies(card) - round.seats[card].length;
}

// A role may have fewer seats than copies only if the missing cards can be among the spare cards.
function mayGoOn() {
  const counted = cards().filter((card) => card === round.call || round.made.includes(card));
  const short = counted.reduce((sum, card) => sum + missing(card), 0);
  return !missing(round.call) || short <= Number(one("[data-round]").dataset.spares);
}

function show() {
  const rest = one("[data-rest]");
  const tiles = all("[data-holder]");
  const tapped = tiles.map((tile) => cards().find((card) => round.seats[card].includes(tile.dataset.holder)));
  const untapped = tapped.filter((card) => !card).length;
  const isComplete = round.call === CHECKING && untapped <= (rest ? Number(rest.dataset.copies) : 0);
  tiles.forEach((tile, index) => {
    const card = tapped[index] || (isComplete ? rest.dataset.rest : "");
    const named = card && one(`[data-call="${card}"], [data-rest="${card}"]`);
    tile.querySelector(".role").textContent = named ? named.dataset.name : "";
    tile.setAttribute("aria-pressed", tapped[index] === round.call);
    all("[name=card]")[index].value = card;
  });
  for (const chip of all("[data-call]")) {
    const card = chip.dataset.call;
    chip.setAttribute("aria-pressed", card === round.call);
    chip.querySelector("small").textContent = `${round.seats[card].length}/${copies(card)}`;
  }
  one("[data-call][aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  const state = round.call !== CHECKING ? "calling" : isComplete ? "complete" : "short";
  for (const part of all("[data-while]")) part.hidden = part.dataset.while !== state;
  for (const line of all("[data-opens]")) line.hidden = line.dataset.opens !== round.call;
  for (const line of all("[data-closes]")) line.hidden = line.dataset.closes !== round.previous;
  one(".script").hidden = round.previous === null;
  one("[data-next-call]").value = round.call;
  one("[data-next-call]").toggleAttribute("data-unready", round.call === CHECKING || !mayGoOn());
}

function goTo(call) {
  if (call !== round.call) Object.assign(round, { previous: round.call, call });
}

function goOn() {
  if (!round.made.includes(round.call)) round.made.push(round.call);
  const mayBeSpare = Number(one("[data-round]").dataset.spares) > 0;
  goTo(cards().find((card) => !round.made.includes(card) || (missing(card) && !mayBeSpare)) || CHECKING);
}

function tapSeat(seat) {
  const holder = cards().find((card) => round.seats[card].includes(seat));
  if (round.call === CHECKING) {
    if (holder) goTo(holder);
    return;
  }
  if (holder) round.seats[holder] = round.seats[holder].filter((other) => other !== seat);
  if (holder !== round.call) round.seats[round.call] = [...round.seats[round.call], seat].slice(-copies(round.call));
}

panel.addEventListener("click", (event) => {
  const control = event.target.closest("[data-holder], [data-call], [data-next-call]");
  if (!control) return;
  if (control.dataset.holder) tapSeat(control.dataset.holder);
  else if (control.dataset.call) goTo(control.dataset.call);
  else goOn();
  sessionStorage.setItem(storageKey(), JSON.stringify(round));
  show();
});

for (const name of ["panelopened", "panelchanged"]) {
  document.addEventListener(name, () => {
    if (!one("[data-round]")) return;
    round = JSON.parse(sessionStorage.getItem(storageKey())) || freshRound();
    show();
  });
}
