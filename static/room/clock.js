// Counts down to the step's deadline by the server's clock, and highlights the pause before a night call.

import { serverNow } from "./connection.js";

function format(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function showBeats() {
  for (const beat of document.querySelectorAll(".beat")) {
    beat.classList.toggle("running", serverNow() < beat.dataset.until);
  }
}

function show() {
  showBeats();
  const time = document.querySelector(".clock time");
  const judge = document.querySelector("[data-alarm]");
  const deadline = time?.dataset.deadline;
  const now = Math.max(serverNow(), time?.dataset.starts ?? 0); // The countdown may start later.
  const left = deadline ? deadline - now : time?.dataset.left;
  const hasExpired = !!deadline && left <= 0;
  const text = left === "" ? "" : format(left);
  if (time && time.textContent !== text) time.textContent = text;
  judge?.classList.toggle("expired", hasExpired);
}

document.addEventListener("painted", show);
setInterval(show, 200);
