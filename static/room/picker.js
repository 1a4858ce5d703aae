// Picking seats or an option, then confirming. An unconfirmed choice is stored here under its prompt's key, so it
// survives a repaint.

import { openPanel } from "./panels.js";
import { wordChoice } from "./picker_words.js";
import { request } from "./requests.js";

const RESEND_MS = 1000;
const LONGEST_SEND_MS = 5000;
const DOUBLE_TAP_MS = 500;
const choices = {};
const nextChoices = {}; // What a show of hands goes on with, once the voters that are on their way are recorded.
let activeKey = null;
let lastTap = {};
const sending = {};
let unsentPick = null;
let isSendingPick = false;

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function candidates(form) {
  return form.dataset.candidates.split(",");
}

function active() {
  const forms = all(".picker");
  return forms.find((form) => form.dataset.key === activeKey) ?? forms[0];
}

// A ballot that is in, or a wolf's unconfirmed pick, counts if the step ends. So a fresh form starts from it.
function standingPick(form) {
  const mark = all("[data-standing]").find((one) => one.dataset.answers === form.dataset.key);
  const pick = form.dataset.cast ?? mark?.dataset.standing ?? "";
  return Number(pick) ? { to: [pick], option: "" } : { to: [], option: pick };
}

const pickOf = (choice) => choice.to[0] ?? choice.option;

function choiceOf(form) {
  const kept = choices[form.dataset.key];
  // A ballot cannot be taken back, only changed, so it lights up again when nothing else is picked.
  const choice = kept && (pickOf(kept) || !form.dataset.cast) ? kept : standingPick(form);
  choices[form.dataset.key] = choice;
  choice.to = choice.to.filter((seat) => candidates(form).includes(seat));
  return choice;
}

function isComplete(form, choice) {
  if (pickOf(choice) === form.dataset.cast) return false;
  if (choice.option === "pass") return true;
  return choice.to.length >= Number(form.dataset.fewest) && (!!choice.option || !("needsOption" in form.dataset));
}

function show() {
  const form = active();
  const choice = form ? choiceOf(form) : { to: [], option: "" };
  for (const other of all(".picker")) {
    other.classList.toggle("active", other === form);
  }
  for (const tile of all("#seats [data-seat]")) {
    tile.setAttribute("aria-pressed", choice.to.includes(tile.dataset.seat));
    const isOpenChoice = !!form?.dataset.candidates && "public" in form.dataset;
    tile.classList.toggle("barred", isOpenChoice && !candidates(form).includes(tile.dataset.seat));
  }
  if (!form) return;
  const buttons = all("[data-option]", form);
  // Two options can be equal, as a thief's spare cards may be. Only the one that was tapped lights up.
  const pressed = [buttons[choice.tapped], ...buttons].find((button) => button?.dataset.option === choice.option);
  for (const button of buttons) button.setAttribute("aria-pressed", button === pressed);
  wordChoice(form, choice);
  form.querySelector("[data-confirm]").disabled = !isComplete(form, choice) || !!sending[form.dataset.key];
}

function pickSeat(form, seat) {
  const choice = choiceOf(form);
  const most = Number(form.dataset.most);
  const at = choice.to.indexOf(seat);
  if (!candidates(form).includes(seat)) return false;
  if (choice.option === "pass") choice.option = "";
  if (at >= 0) choice.to.splice(at, 1);
  else choice.to = [...choice.to, seat].slice(-most);
  return true;
}

// In a show of hands, ticked voters belong to the lit candidate, so going on to others records them first.
const hasGroup = (form, choice) => form.matches("[hx-post='hands/']") && isComplete(form, choice);
const unticked = (form, choice) => candidates(form).filter((seat) => !choice.to.includes(seat));

function recordGroup(form, next) {
  nextChoices[form.dataset.key] = next;
  htmx.trigger(form, "submit");
}

function pickEveryoneElse(form) {
  const choice = choiceOf(form);
  const to = unticked(form, choice);
  if (!to.length) return;
  if (hasGroup(form, choice)) recordGroup(form, { to, option: "" });
  else choice.to = to;
}

function pickOption(form, button) {
  const choice = choiceOf(form);
  if ("barred" in button.dataset) return false;
  if (hasGroup(form, choice) && button.dataset.option !== choice.option) {
    const hasMore = unticked(form, choice).length > 0; // The last voters close the vote, which takes a Confirm.
    if (hasMore) recordGroup(form, { to: [], option: button.dataset.option });
    return hasMore;
  }
  choice.option = button.getAttribute("aria-pressed") === "true" ? "" : button.dataset.option;
  choice.tapped = all("[data-option]", form).indexOf(button);
  if (choice.option === "pass") choice.to = [];
  return true;
}

// Says why a pick is refused. A reason that would reveal a role is not in the form: it shows on the held card.
function object(form, isRefused, seat) {
  const objection = form.querySelector(".objection");
  objection.textContent = JSON.parse(form.dataset.reasons)[seat] ?? objection.dataset.otherwise;
  form.classList.toggle("objects", isRefused);
  document.getElementById("card")?.classList.toggle("objects", isRefused);
}

// Tells the server a wolf's unconfirmed pick, or that he no longer has one.
function showPickToPack(form) {
  const choice = choiceOf(form);
  unsentPick = new URLSearchParams({ key: form.dataset.key, tentative: "1", option: choice.option });
  if (choice.to.length) unsentPick.set("to", choice.to[0]);
  sendPick();
}

// Picks are sent one at a time and retried, so the server ends with the one that is highlighted. A failure is silent,
// because an error toast on one phone would give the wolf away.
async function sendPick() {
  if (isSendingPick || !unsentPick) return;
  const body = unsentPick;
  isSendingPick = true;
  const hasArrived = await request("act/", body, LONGEST_SEND_MS).then(({ status }) => status < 500, () => false);
  isSendingPick = false;
  if (hasArrived && unsentPick === body) unsentPick = null;
  setTimeout(sendPick, hasArrived ? 0 : RESEND_MS);
}

// A control is known by its place, because a repaint may replace it between the two taps.
function isSecondTap(form, { target, timeStamp }) {
  const controls = [...all("#seats [data-seat]"), ...all("[data-option], [data-everyone-else]", form)];
  const place = controls.findIndex((control) => control.contains(target));
  const { key } = form.dataset;
  if (place >= 0 && place === lastTap.place && key === lastTap.key && timeStamp < lastTap.until) return true;
  lastTap = { key, place, until: timeStamp + DOUBLE_TAP_MS };
  return false;
}

document.addEventListener("click", (event) => {
  const tab = event.target.closest("[data-tab]");
  const option = event.target.closest("[data-option]");
  const tile = event.target.closest("#seats [data-seat]");
  if (tab) activeKey = tab.form.dataset.key;
  const form = active();
  if (form && sending[form.dataset.key]) return; // What is lit must stay what was sent.
  if (form && isSecondTap(form, event)) return; // It would take back the first.
  if (event.target.closest("[data-everyone-else]")) {
    pickEveryoneElse(form);
  } else if (tile && !form?.dataset.candidates) {
    if (tile.closest("[data-seat-panels]")) openPanel(`seat/?number=${tile.dataset.seat}`);
  } else if (tile || option) {
    const isAllowed = tile ? pickSeat(form, tile.dataset.seat) : pickOption(form, option);
    activeKey = form.dataset.key;
    object(form, !isAllowed, tile?.dataset.seat);
    if (isAllowed && "showsPicks" in form.dataset) showPickToPack(form);
  }
  show();
});

document.body.addEventListener("htmx:configRequest", (event) => {
  const form = event.detail.elt;
  const key = form.dataset.key;
  if (form.matches(".picker")) {
    const choice = choiceOf(form);
    Object.assign(event.detail.parameters, { key, to: choice.to, option: choice.option });
    sending[key] = true;
  }
  setTimeout(show);
});

// Listen on the XMLHttpRequest, because a push may replace the form before the response arrives.
document.body.addEventListener("htmx:beforeSend", (event) => {
  const key = event.detail.elt.dataset.key;
  const xhr = event.detail.xhr;
  if (!key) return;
  xhr.addEventListener("answered", ({ detail: status }) => {
    delete sending[key];
    if (status === 204) choices[key] = nextChoices[key];
    delete nextChoices[key];
    show();
  });
});

// Enter in the name field would otherwise press the first seat.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-no-enter] input")) {
    event.preventDefault();
    event.target.blur();
  }
});

document.addEventListener("painted", (event) => {
  if (event.detail.includes("task")) document.getElementById("card")?.classList.remove("objects");
  show();
});
