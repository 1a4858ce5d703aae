// In a club's room, offers the roster's names under any field that asks for a name. A tap on one fills the field.

const PAUSE_MS = 200;
const FIELD = "input[name=name]";
const substitutesForm = document.querySelector("form[data-room]"); // Only on a substitute's handover page.
const roomPath = document.querySelector("[data-room]").dataset.room;
let timer;

function listOf(field) {
  const label = field.closest("label");
  if (!label.parentElement.querySelector(".roster-names")) {
    label.insertAdjacentHTML("afterend", '<div class="chips roster-names"></div>');
  }
  return label.parentElement.querySelector(".roster-names");
}

async function offer(field) {
  const list = listOf(field);
  const typed = field.value;
  try {
    const response = await fetch(`${roomPath}roster/?name=${encodeURIComponent(typed)}`);
    const html = await response.text();
    if (!response.ok || field.value !== typed) return;
    list.innerHTML = html;
    list.classList.remove("picked");
    mark(list, typed);
  } catch (_offline) {
    // The name can still be typed in full, and the page already says that there is no connection.
  }
}

function mark(list, name) {
  for (const chip of list.querySelectorAll("[data-member]")) {
    chip.setAttribute("aria-pressed", chip.dataset.member === name);
  }
}

function offerWhereNew() {
  for (const field of document.querySelectorAll(`#screen .page ${FIELD}, #panel ${FIELD}[value=""]`)) {
    if (!field.closest("label").parentElement.querySelector(".roster-names")) offer(field);
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches(FIELD)) return;
  clearTimeout(timer);
  timer = setTimeout(offer, PAUSE_MS, target);
});

document.addEventListener("click", ({ target }) => {
  const chip = target.closest("[data-member]");
  if (!chip) return;
  const field = chip.parentElement.parentElement.querySelector(FIELD);
  field.value = chip.dataset.member;
  field.toggleAttribute("data-edited", true); // So that the value survives a refresh of the panel.
  mark(chip.parentElement, field.value);
  chip.parentElement.classList.add("picked");
});

for (const name of ["painted", "panelopened", "panelchanged"]) document.addEventListener(name, offerWhereNew);
if (substitutesForm) offer(substitutesForm.querySelector(FIELD));
