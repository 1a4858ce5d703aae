// The night's music, the dawn cue and the day's chimes. They depend only on public facts: day or night, and the clock.

import { serverNow } from "../room/connection.js";
import * as mixer from "./mixer.js";
import { ownMusic } from "./own_music.js";
import { settings } from "./settings.js";

// The file repeats itself exactly after this many seconds (tools/sounds.py). Looping within it avoids the padding
// that every MP3 has at its ends.
const LOOP_START = 0.5;
const LOOP_SECONDS = 24;
const FADE_SECONDS = 0.5;
const WARNING_MS = 30000;
const SHORTEST_WARNED_MS = 35000; // A chime just after a clock has started would only confuse.
const EARLY_MS = 300; // The next step can arrive just before this device's clock shows zero.
const LATE_MS = 2000;
const SAMPLE_MS = 2500;

export class Ambience {
  constructor(urls) {
    this.urls = urls;
    this.wasNight = null;
    this.music = null;
    this.player = null;
    this.clock = {};
    this.sampleUntil = 0;
  }

  get wantsSound() {
    return ["night", "dawn", "warning", "timeUp"].some((name) => settings.isOn(name));
  }

  follow({ isNight, deadline, until }) {
    const isAudible = mixer.isRunning();
    if (isAudible) this.preload();
    this.setMusic(isAudible && ((isNight && settings.isOn("night")) || Date.now() < this.sampleUntil));
    if (this.wasNight && !isNight) this.cue("dawn");
    this.wasNight = isNight;
    this.watchClock(isNight ? null : deadline, until);
  }

  preload() {
    for (const name of ["night", "dawn", "warning", "timeUp"]) {
      if (settings.isOn(name)) mixer.load(this.urls[name]);
    }
  }

  // Plays a preview when a volume is changed.
  sample(name) {
    if (name === "night") this.sampleUntil = Date.now() + SAMPLE_MS;
    else if (!this.wasNight) this.ring(name);
  }

  cue(name) {
    if (settings.isOn(name) && mixer.isRunning()) this.ring(name);
  }

  async ring(name) {
    const askedAt = Date.now();
    const buffer = await mixer.load(this.urls[name]);
    if (buffer && Date.now() - askedAt < LATE_MS) mixer.source(buffer, mixer.channel(name)).start();
  }

  watchClock(deadline, until) {
    const now = serverNow();
    const clock = this.clock;
    if (clock.deadline && !clock.hasRung && now > clock.deadline - (deadline === clock.deadline ? 0 : EARLY_MS)) {
      clock.hasRung = true;
      if (now < clock.deadline + LATE_MS && !this.wasNight) this.cue("timeUp");
    }
    const left = deadline - Math.max(now, until ?? 0);
    if (deadline !== clock.deadline) {
      const isHeldOver = deadline && clock.mayWarn && left > WARNING_MS;
      this.clock = { deadline, hasRung: left <= 0, mayWarn: isHeldOver || left > SHORTEST_WARNED_MS };
    } else if (clock.mayWarn && left <= WARNING_MS) {
      clock.mayWarn = false;
      if (left > WARNING_MS - LATE_MS) this.cue("warning");
    }
  }

  // iOS lets an element play later only if it has once been started in a tap.
  unlockOwnMusic() {
    if (!ownMusic.url || this.ownPlayer().isUnlocked) return;
    const player = this.player;
    player.isUnlocked = true;
    if (this.music?.url === ownMusic.url) return;
    player.element.play().catch(() => {});
    player.element.pause();
  }

  ownPlayer() {
    if (this.player?.url !== ownMusic.url || this.player.context !== mixer.audio()) {
      const element = Object.assign(new Audio(ownMusic.url), { loop: true });
      const node = mixer.audio().createMediaElementSource(element);
      this.player = { url: ownMusic.url, context: mixer.audio(), element, node };
    }
    return this.player;
  }

  setMusic(isOn) {
    const music = this.music;
    if (music && (!isOn || music.context !== mixer.audio() || music.url !== ownMusic.url)) {
      this.music = null;
      music.fader.gain.setTargetAtTime(0, music.context.currentTime, FADE_SECONDS / 2);
      setTimeout(() => {
        music.fader.disconnect();
        music.stop();
      }, 3000 * FADE_SECONDS);
    }
    if (isOn && !this.music) this.startMusic();
  }

  async startMusic() {
    const context = mixer.audio();
    const fader = context.createGain();
    const music = (this.music = { context, fader, url: ownMusic.url, stop() {} });
    fader.gain.value = 0;
    fader.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS);
    fader.connect(mixer.channel("night"));
    if (music.url && (await this.startOwnMusic(music))) return;
    const buffer = await mixer.load(this.urls.night);
    if (!buffer || this.music !== music) return;
    const node = mixer.source(buffer, fader);
    Object.assign(node, { loop: true, loopStart: LOOP_START, loopEnd: LOOP_START + LOOP_SECONDS });
    node.start(0, LOOP_START);
    music.stop = () => node.stop();
  }

  // If the browser refuses the judge's own music, the built-in loop plays: a silent night would give movements away.
  startOwnMusic(music) {
    const { element, node } = this.ownPlayer();
    node.connect(music.fader);
    music.element = element;
    music.stop = () => this.music?.element !== element && element.pause();
    return element.play().then(
      () => true,
      () => false,
    );
  }
}
