// Counts down to the server's deadline, by the server's time, and shows the beat before a call.
"use strict";

{
  let rungFor = null;
  let audio = null;

  function format(ms) {
    const seconds = Math.max(0, Math.ceil(ms / 1000));
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  // Only the judge's page rings, and only by day: at night a sound would tell the table that somebody is slow.
  function ring() {
    if (!audio || document.querySelector(".top .night")) return;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    volume.gain.value = 0.15;
    tone.frequency.value = 660;
    tone.connect(volume);
    volume.connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.35);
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
    const left = deadline ? deadline - Date.now() - room.clockOffset : time?.dataset.left;
    const hasExpired = !!deadline && left <= 0;
    const text = left === "" ? "" : format(left);
    if (time && time.textContent !== text) time.textContent = text;
    if (!judge) return;
    judge.classList.toggle("expired", hasExpired);
    if (hasExpired && rungFor !== deadline) {
      rungFor = deadline;
      ring();
    }
  }

  document.addEventListener("click", () => {
    const Context = window.AudioContext ?? window.webkitAudioContext;
    if (!audio && Context && document.querySelector("[data-alarm]")) audio = new Context();
  });
  document.addEventListener("painted", show);
  setInterval(show, 200);
}
