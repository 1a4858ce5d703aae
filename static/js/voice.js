// Speaks the judge's lines on the one device that asked for it. Each line is said once, when it is current.
"use strict";

{
  const speech = window.speechSynthesis;
  const language = document.documentElement.lang === "en" ? "en" : "zh";
  let isOn = false;
  let moment = null;
  let said = [];
  let muteNotice = "";
  let afterBeat;

  function fallSilent() {
    if (!isOn || document.body.classList.contains("large-lines")) return;
    document.body.classList.add("large-lines");
    say(muteNotice);
  }

  function speak(text) {
    const line = new SpeechSynthesisUtterance(text);
    line.lang = language === "en" ? "en-US" : "zh-CN";
    line.onerror = (event) => {
      if (event.error !== "canceled" && event.error !== "interrupted") fallSilent();
    };
    speech.speak(line);
  }

  // The lines after a beat wait until it has passed.
  function dueLines(script) {
    const parts = [...script.children];
    const beat = script.querySelector(".beat");
    const wait = beat ? beat.dataset.until - Date.now() - room.clockOffset : 0;
    clearTimeout(afterBeat);
    if (wait > 0) afterBeat = setTimeout(catchUp, wait);
    const due = wait > 0 ? parts.slice(0, parts.indexOf(beat)) : parts.filter((part) => part !== beat);
    return due.map((line) => line.textContent);
  }

  function catchUp() {
    for (const button of document.querySelectorAll("[data-voice]")) {
      button.setAttribute("aria-pressed", isOn);
    }
    const script = document.querySelector("#voice [data-moment]");
    if (!script) return;
    const lines = dueLines(script);
    if (script.dataset.moment !== moment) {
      moment = script.dataset.moment;
      said = [];
      if (speech?.pending) speech.cancel(); // Drop the lines still queued from the previous step.
    }
    const fresh = lines.filter((line) => {
      const at = said.indexOf(line);
      if (at >= 0) said.splice(at, 1);
      return at < 0;
    });
    if (isOn && speech && !document.hidden) fresh.forEach(speak);
    said = lines;
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-voice]");
    if (!button) return;
    isOn = !isOn;
    muteNotice = button.dataset.mute;
    said = [];
    document.body.classList.remove("large-lines");
    speech?.cancel();
    if (isOn && speech) {
      speak(" "); // Browsers allow speech only once it has begun in a tap.
      // Voices load late, so their absence is believed only after a moment.
      setTimeout(() => {
        if (!speech.getVoices().some((voice) => voice.lang.startsWith(language))) fallSilent();
      }, 1000);
    } else {
      fallSilent();
    }
    catchUp();
  });
  document.addEventListener("visibilitychange", () => {
    speech?.cancel();
  });
  document.addEventListener("painted", catchUp);
  document.addEventListener("htmx:afterSwap", (event) => {
    if (event.target.id === "panel") catchUp();
  });
}
