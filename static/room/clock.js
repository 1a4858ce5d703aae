// Counts down to the step's deadline by the server's clock, and highlights the pause before a night call.

import { lostAt, serverNow } from "./connection.js";
import { fitAll } from "./fit.js";

function format(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function showBeats() {
  for (const beat of document.querySelectorAll(".beat")) {
    beat.classList.toggle("running", serverNow() < beat.dataset.until);
  }
}

// The sky's rays go out one by one as the time runs down.
function showRays(shareLeft) {
  const rays = document.querySelector(".rays");
  if (!rays) return;
  rays.classList.toggle("running", shareLeft >= 0);
  const lit = Math.ceil(shareLeft * rays.children.length);
  [...rays.children].forEach((ray, index) => ray.classList.toggle("spent", shareLeft >= 0 && index >= lit));
}

// A step that waits for people has a note for when it has waited long.
function showLongWait() {
  const note = document.querySelector("[data-shown-from][hidden]");
  if (!note || serverNow() < note.dataset.shownFrom) return;
  note.hidden = false;
  fitAll();
}

function show() {
  showBeats();
  showLongWait();
  const time = document.querySelector(".clock time");
  const { deadline, starts = 0, began, left: leftAtPause = "", word = "" } = time?.dataset ?? {};
  // With no connection the clock stands still, since the server may be giving that time back.
  const now = Math.max(lostAt ?? serverNow(), starts); // The countdown may start later.
  const left = deadline ? deadline - now : leftAtPause;
  const text = left === "" ? word : format(left);
  for (const copy of document.querySelectorAll(".clock time, [data-time-left]")) {
    if (copy.textContent !== text) copy.textContent = text;
    copy.classList.toggle("worded", !!word);
  }
  showRays(deadline ? Math.max(0, left / (deadline - began)) : -1);
  document.querySelector("[data-alarm]")?.classList.toggle("expired", !!deadline && left <= 0);
}

document.addEventListener("painted", show);
setInterval(show, 200);
