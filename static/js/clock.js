// Counts down to the server's deadline, by the server's time.
(function () {
  "use strict";
  var rungFor = null, audio = null;

  function format(ms) {
    var seconds = Math.max(0, Math.ceil(ms / 1000));
    return Math.floor(seconds / 60) + ":" + ("0" + (seconds % 60)).slice(-2);
  }

  // Only the judge's page rings, and only by day: at night a sound would tell the table that somebody is slow.
  function ring() {
    if (!audio || document.querySelector(".top .night")) return;
    var tone = audio.createOscillator(), volume = audio.createGain();
    volume.gain.value = 0.15;
    tone.frequency.value = 660;
    tone.connect(volume);
    volume.connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.35);
  }

  function show() {
    var time = document.querySelector(".clock time"), judge = document.querySelector("[data-alarm]");
    var deadline = time && time.dataset.deadline;
    var left = deadline ? deadline - Date.now() - room.clockOffset : time && time.dataset.left;
    var hasExpired = !!deadline && left <= 0, text = left === "" ? "" : format(left);
    if (time && time.textContent !== text) time.textContent = text;
    if (!judge) return;
    judge.classList.toggle("expired", hasExpired);
    if (hasExpired && rungFor !== deadline) { rungFor = deadline; ring(); }
  }

  document.addEventListener("click", function () {
    var Context = window.AudioContext || window.webkitAudioContext;
    if (!audio && Context && document.querySelector("[data-alarm]")) audio = new Context();
  });
  document.addEventListener("painted", show);
  setInterval(show, 200);
})();
