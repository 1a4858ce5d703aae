// The controls of the Sound panel that belong to this device alone.

import { showToast } from "../common/taps.js";
import * as mixer from "./mixer.js";
import { ownMusic } from "./own_music.js";
import { settings } from "./settings.js";

const LARGEST_MUSIC = 100e6;
// Under `audio/*` alone, iOS greys out every file.
const MUSIC_TYPES = "audio/*,.mp3,.m4a,.aac,.wav,.flac,.ogg,.oga,.opus,.aif,.aiff,.caf";

export function connectPanel({ words, speech, ambience, unlock, sampleVoice }) {
  const panel = document.getElementById("panel");
  // The file input is outside the panel, because the panel may be refreshed while the file chooser is open.
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: MUSIC_TYPES, hidden: true });
  document.body.append(chooser);

  function show() {
    for (const button of document.querySelectorAll("[data-voice=here][aria-pressed]")) {
      button.setAttribute("aria-pressed", settings.isSpeaker);
    }
    const musicName = panel.querySelector("[data-music-name]");
    if (!musicName) return;
    for (const input of panel.querySelectorAll("[data-switch], [data-own-voice]")) {
      input.checked = settings.isOn(input.name);
    }
    for (const input of panel.querySelectorAll("[data-volume]")) input.value = settings.volume(input.name);
    musicName.textContent = ownMusic.name;
    musicName.hidden = panel.querySelector("[data-music=drop]").hidden = !ownMusic.url;
  }

  function sample(name) {
    unlock();
    if (!mixer.canPlay) return;
    if (name === "voice") sampleVoice();
    else ambience.sample(name);
  }

  panel.addEventListener("input", ({ target }) => {
    if (!target.matches("[data-volume]")) return;
    settings.set("volumes", target.name, Number(target.value));
    if (mixer.audio()) mixer.channel(target.name);
  });

  panel.addEventListener("change", ({ target }) => {
    if (target.matches("[data-volume]")) sample(target.name);
    if (target.matches("[data-switch]")) {
      settings.set("switches", target.name, target.checked);
      if (target.checked) sample(target.name);
    }
    if (target.matches("[data-own-voice]")) {
      if (target.checked && !speech.hasOwnVoice) showToast(words.noOwnVoice);
      target.checked = target.checked && speech.hasOwnVoice;
      settings.set("switches", target.name, target.checked);
      speech.unlockOwnVoice();
      sample("voice");
    }
  });

  panel.addEventListener("click", async ({ target }) => {
    if (target.closest("[data-music=pick]")) chooser.click();
    if (target.closest("[data-music=drop]")) {
      await ownMusic.drop();
      show();
    }
  });

  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    chooser.value = "";
    if (!file) return;
    if (file.size > LARGEST_MUSIC) return showToast(words.largeMusic);
    if (!(await ownMusic.choose(file))) return showToast(words.badMusic);
    settings.set("switches", "night", true);
    sample("night");
    show();
  });

  document.addEventListener("panelopened", show);
  document.addEventListener("panelchanged", show);
  return show;
}
