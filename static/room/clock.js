// Counts down to the server's deadline, by the server's time, and shows the beat before a call.
"use strict";

{
  function format(ms) {
    const seconds = Math.max(0, Math.ceil(ms / 1000));
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  function showBeats() {
    for (const beat of document.querySelectorAll(".beat")) {
      beat.classList.toggle("running", Date.now() + room.clockOffset < beat.dataset.until);
    }
  }

  function show() {
    showBeats();
    const time = document.querySelector(".clock time");
    const judge = document.querySelector("[data-alarm]");
    const deadline = time?.dataset.deadline;
    const now = Math.max(Date.now() + room.clockOffset, time?.dataset.starts ?? 0); // It stands while the voice speaks.
    const left = deadline ? deadline - now : time?.dataset.left;
    const hasExpired = !!deadline && left <= 0;
    const text = left === "" ? "" : format(left);
    if (time && time.textContent !== text) time.textContent = text;
    judge?.classList.toggle("expired", hasExpired);
  }

  document.addEventListener("painted", show);
  setInterval(show, 200);
}
