// The judge's notebook: she taps a kind of remark, and then a seat on her ring or a card. It also marks her ring.

import { openPanel } from "../room/panels.js";

const DOUBLE_TAP_MS = 400;
const FORGET_MS = 15000; // After this, a tap on a seat is more likely meant for that seat's panel.
const find = (selector) => document.querySelector(selector);
const speakerChoice = () => find("#shorthand_keys select");
let draft = null; // A half-made note. It names its own speech, so it outlasts a change of speaker.
let shownTurn = null;
let forgetting;
let last = { target: "", time: 0 };

function currentSpeech() {
  const seat = speakerChoice().value;
  if (!seat) speakerChoice().focus(); // In an open discussion, nobody has the floor.
  return seat && { seat, turn: find("[data-turn]").dataset.turn };
}

function setDraft(next) {
  draft = next;
  clearTimeout(forgetting);
  if (draft) forgetting = setTimeout(setDraft, FORGET_MS, null);
  show();
}

function send(more) {
  const values = { ...draft, ...more };
  htmx.ajax("POST", "shorthand/", { source: find("#shorthand_turn"), values, swap: "none" });
  setDraft(values.act === "badge_plan" && !values.second ? values : null);
}

function show() {
  const [keys, turn] = [find("#shorthand_keys"), find("[data-turn]")?.dataset];
  const marks = JSON.parse(find("[data-marks]")?.dataset.marks ?? "{}");
  for (const tile of document.querySelectorAll(".tablet #seats [data-seat]")) {
    tile.dataset.noted = marks[tile.dataset.seat] ?? "";
  }
  if (turn) find(".tablet").dataset.notebook = find(".shorthand-table") ? "written" : "blank";
  else find(".tablet")?.removeAttribute("data-notebook");
  // A plan of one seat is complete, so a new speaker ends the wait for its second.
  if (!turn || (draft?.first && draft.turn !== turn.turn)) draft = null;
  if (!turn || !speakerChoice()) return;
  if (!draft && turn.turn !== shownTurn) [speakerChoice().value, shownTurn] = [turn.speaker, turn.turn];
  keys.dataset.drafting = draft?.act ?? "";
  for (const button of keys.querySelectorAll("[data-act]")) {
    button.setAttribute("aria-pressed", button.dataset.act === draft?.act);
  }
}

function tapped({ act, card, line, seat }) {
  if (seat) send(draft.first ? { second: seat } : { first: seat });
  else if (card) send({ card });
  else if (card === "" || (act && act === draft?.act)) setDraft(null);
  else {
    setDraft(null);
    const speech = currentSpeech();
    if (speech && line === "") openPanel(`shorthand/?${new URLSearchParams(speech)}`);
    else if (speech) setDraft({ act, ...speech });
  }
}

// It listens on the body: after the screen, whose click lets held frames through, and before the document, where a
// seat that is tapped for a note would open its panel too.
function onClick(event) {
  const tile = event.target.closest(".tablet #seats [data-seat]");
  const key = event.target.closest("#shorthand_keys button");
  if (!tile && !key) return;
  // Every key counts as one target, since a first tap may swap the row of keys for the row of cards.
  const target = tile?.dataset.seat ?? "keys";
  const isRepeat = target === last.target && Date.now() - last.time < DOUBLE_TAP_MS;
  if (tile && !isRepeat && (!draft || draft.act === "claim")) return;
  event.stopPropagation();
  if (isRepeat) return;
  last = { target, time: Date.now() };
  tapped((tile ?? key).dataset);
}

document.body.addEventListener("click", onClick);
document.addEventListener("change", ({ target }) => {
  if (draft && target === speakerChoice()) setDraft({ act: draft.act, ...currentSpeech() });
});
document.addEventListener("painted", ({ detail }) => {
  if (detail.includes("shorthand_keys")) shownTurn = null;
  show();
});
show();
