// Plays spoken lines in order, each once. The queue survives a reload, and an interrupted line starts again.

import { roomPath } from "../room/requests.js";
import * as mixer from "./mixer.js";
import { keep, recall, settings } from "./settings.js";

const STALE_MS = 45000; // A line of a step that ended this long ago would only mislead.
const SLOW_DOWNLOAD_MS = 1000;
const LEAD_SECONDS = 0.05;
const OWN_VOICE_GRACE_MS = 5000; // Some browsers never report that a line has ended.
const MOST_REMEMBERED = 200;
const synthesis = window.speechSynthesis;

export class Speech {
  constructor(clipsUrl, onChange) {
    this.clipsUrl = clipsUrl;
    this.onChange = onChange;
    this.key = `speech ${roomPath}`;
    const { queue, known } = recall("sessionStorage", this.key, { queue: [], known: [] });
    this.queue = queue; // queue[0] is the line being spoken.
    this.known = known; // The ids of the lines that have been queued.
    this.playing = null;
    this.language = "";
  }

  get hasOwnVoice() {
    return !!synthesis?.getVoices().some((voice) => voice.lang.startsWith(this.language.slice(0, 2)));
  }

  get isDownloading() {
    return !!this.playing && !this.playing.since && Date.now() - this.playing.askedAt > SLOW_DOWNLOAD_MS;
  }

  get isInTheDark() {
    return !!this.queue[0]?.isDark;
  }

  get msLeft() {
    const total = this.queue.reduce((sum, line) => sum + line.ms + line.rest, 0);
    if (!this.playing?.since) return total;
    const [line] = this.queue;
    const overrun = this.playing.isOwnVoice ? 1000 : 0; // A synthesised line has no known length.
    return total - Math.min(Date.now() - this.playing.since, line.ms + line.rest - overrun);
  }

  // Takes the present step's lines. After an undo or a new deal, those that have not been begun are dropped.
  // A game that is cut short drops all of its earlier lines, even the one being said: nobody is to answer them now.
  follow({ lines, stamp, language, isCutShort }) {
    const now = Date.now();
    const current = new Set(lines.map((line) => line.id));
    this.language = language;
    if (isCutShort && this.queue.some((line) => !current.has(line.id))) {
      this.interrupt();
      this.queue = this.queue.filter((line) => current.has(line.id));
    }
    this.queue = this.queue.filter((line, place) => {
      if (current.has(line.id)) line.seenAt = now;
      return (place === 0 && this.playing) || ((!stamp || line.stamp === stamp) && now - line.seenAt < STALE_MS);
    });
    const fresh = lines.filter((line) => !this.known.includes(line.id));
    this.known = [...this.known, ...fresh.map((line) => line.id)].slice(-MOST_REMEMBERED);
    this.queue.push(...fresh.map((line) => ({ ...line, stamp, language, seenAt: now })));
    if (fresh.length) this.save();
  }

  sayOnce(line) {
    if (!this.queue.length) this.queue.push({ ...line, language: this.language, seenAt: Date.now() });
  }

  // Browsers allow speech synthesis only after it has first been used during a tap.
  unlockOwnVoice() {
    if (settings.isOn("ownVoice") && !this.playing) synthesis?.speak(new SpeechSynthesisUtterance(" "));
  }

  interrupt() {
    if (!this.playing) return;
    this.playing.stop();
    this.playing = null;
    this.queue = this.queue.filter((line) => !line.isSaid);
    mixer.duck(false);
  }

  forget() {
    if (!this.known.length && !this.queue.length) return;
    this.interrupt();
    this.queue = [];
    this.known = [];
    this.save();
  }

  save() {
    keep("sessionStorage", this.key, { queue: this.queue.filter((line) => !line.isSaid), known: this.known });
  }

  buffersOf(line) {
    const folder = `${this.clipsUrl}${line.language}/`;
    return Promise.all(line.clips.map(([name]) => mixer.load(`${folder}${name}.mp3?v=${name}`)));
  }

  async proceed() {
    if (this.playing && this.playing.context !== mixer.audio()) this.interrupt();
    if (this.playing || !this.queue.length) return;
    const [line] = this.queue;
    const playing = (this.playing = { askedAt: Date.now(), context: mixer.audio(), stop() {} });
    const prefersOwnVoice = (settings.isOn("ownVoice") && this.hasOwnVoice) || !mixer.canPlay;
    const downloads = prefersOwnVoice ? [] : this.queue.map((queued) => this.buffersOf(queued));
    const buffers = (await downloads[0]) ?? [];
    if (this.playing !== playing) return;

    playing.since = Date.now();
    playing.isOwnVoice = !buffers.length || buffers.includes(null);
    mixer.duck(true);
    await (playing.isOwnVoice ? this.synthesise(line, playing) : this.play(line, buffers, playing));
    if (this.playing !== playing) return;
    line.isSaid = true; // A reload or screen lock during the pause after the line must not replay it.
    this.save();
    if (line.rest || this.queue.length === 1) mixer.duck(false);
    const pause = playing.isOwnVoice ? 0 : line.clips[line.clips.length - 1][1];
    await new Promise((done) => setTimeout(done, pause + line.rest));
    if (this.playing !== playing) return;
    this.queue.shift();
    this.playing = null;
    this.onChange();
  }

  play(line, buffers, playing) {
    const nodes = buffers.map((buffer) => mixer.source(buffer, mixer.channel("voice")));
    let time = mixer.audio().currentTime + LEAD_SECONDS;
    nodes.forEach((node, place) => {
      node.start(time);
      time += node.buffer.duration + line.clips[place][1] / 1000;
    });
    playing.stop = () => nodes.forEach((node) => node.disconnect());
    return new Promise((done) => (nodes[nodes.length - 1].onended = done));
  }

  synthesise(line, playing) {
    if (!this.hasOwnVoice) document.body.classList.add("large-lines"); // Somebody may have to read it out.
    if (!synthesis) return new Promise((done) => setTimeout(done, line.ms));
    const utterance = (playing.utterance = new SpeechSynthesisUtterance(line.text));
    utterance.lang = line.language === "en" ? "en-US" : "zh-CN";
    utterance.volume = settings.volume("voice") / 100;
    playing.stop = () => synthesis.cancel();
    return new Promise((done) => {
      utterance.onend = utterance.onerror = done;
      setTimeout(done, 2 * line.ms + OWN_VOICE_GRACE_MS);
      synthesis.speak(utterance);
    });
  }
}
