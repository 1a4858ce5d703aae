// Speaks the judge's lines on the one device that asked for it. Each line is said once, when it is current.
(function () {
  "use strict";
  var speech = window.speechSynthesis, language = document.documentElement.lang === "en" ? "en" : "zh";
  var isOn = false, moment = null, said = [], muteNotice = "";

  function fallSilent() {
    if (!isOn || document.body.classList.contains("large-lines")) return;
    document.body.classList.add("large-lines");
    say(muteNotice);
  }

  function speak(text) {
    var line = new SpeechSynthesisUtterance(text);
    line.lang = language === "en" ? "en-US" : "zh-CN";
    line.onerror = function (event) {
      if (event.error !== "canceled" && event.error !== "interrupted") fallSilent();
    };
    speech.speak(line);
  }

  function catchUp() {
    document.querySelectorAll("[data-voice]").forEach(function (button) { button.setAttribute("aria-pressed", isOn); });
    var script = document.querySelector("#voice [data-moment]");
    if (!script) return;
    var lines = Array.prototype.map.call(script.children, function (line) { return line.textContent; });
    if (script.dataset.moment !== moment) {
      moment = script.dataset.moment;
      said = [];
      if (speech && speech.pending) speech.cancel(); // It has fallen a whole step behind.
    }
    var fresh = lines.filter(function (line) {
      var at = said.indexOf(line);
      if (at >= 0) said.splice(at, 1);
      return at < 0;
    });
    if (isOn && speech && !document.hidden) fresh.forEach(speak);
    said = lines;
  }

  document.addEventListener("click", function (event) {
    var button = event.target.closest("[data-voice]");
    if (!button) return;
    isOn = !isOn;
    muteNotice = button.dataset.mute;
    said = [];
    document.body.classList.remove("large-lines");
    if (speech) speech.cancel();
    if (isOn && speech) {
      speak(" "); // Browsers allow speech only once it has begun in a tap.
      // Voices load late, so their absence is believed only after a moment.
      setTimeout(function () {
        if (!speech.getVoices().some(function (voice) { return voice.lang.indexOf(language) === 0; })) fallSilent();
      }, 1000);
    } else {
      fallSilent();
    }
    catchUp();
  });
  document.addEventListener("visibilitychange", function () { if (speech) speech.cancel(); });
  document.addEventListener("painted", catchUp);
  document.addEventListener("htmx:afterSwap", function (event) { if (event.target.id === "panel") catchUp(); });
})();
