// The audio context, a channel for each kind of sound, and the files that they play.
// A browser starts audio only in a tap, and iOS stops it again at a screen lock or a phone call.

import { settings } from "./settings.js";
import * as silentMode from "./silent_mode.js";

const Context = window.AudioContext ?? window.webkitAudioContext;
const UNDER_VOICE = 0.3;
const FETCH_TIMEOUT_MS = 6000;
const RETRY_MS = 700;
const MOST_BUFFERS = 120; // Decoded sound is large, so the least recently used buffers are evicted.
const STALL_MS = 1500;
const buffers = new Map();
let context = null;
let channels = {};
let background = null;
let advanced = { time: 0, at: 0 };

export const canPlay = !!Context;
export const audio = () => context;

// iOS can report "running" while the context's clock is stalled, or while silent mode mutes it.
export function isRunning() {
  if (context?.state !== "running" || silentMode.mayMute()) return false;
  if (context.currentTime !== advanced.time) advanced = { time: context.currentTime, at: performance.now() };
  return performance.now() - advanced.at < STALL_MS;
}

// Call it within a tap. A context that has stopped is replaced, because iOS does not always let one resume.
export function unlock() {
  if (!canPlay || isRunning()) return;
  silentMode.override();
  context?.close().catch(() => {});
  context = new Context();
  context.onstatechange = () => document.dispatchEvent(new Event("audiochanged"));
  advanced = { time: 0, at: performance.now() };
  channels = {};
  background = context.createGain();
  background.connect(context.destination);
  resume();
}

export function resume() {
  if (context && context.state !== "running") context.resume().catch(() => {});
}

export function channel(name) {
  if (!channels[name]) {
    channels[name] = context.createGain();
    channels[name].connect(name === "voice" ? context.destination : background);
  }
  channels[name].gain.value = (settings.volume(name) / 100) ** 2;
  return channels[name];
}

export function duck(isUnderVoice) {
  background?.gain.setTargetAtTime(isUnderVoice ? UNDER_VOICE : 1, context.currentTime, isUnderVoice ? 0.06 : 0.3);
}

// Retries until the file arrives. Returns null only for a 404, or a file that this browser cannot decode.
async function download(url) {
  for (;;) {
    const cancel = new AbortController();
    const timer = setTimeout(() => cancel.abort(), FETCH_TIMEOUT_MS);
    try {
      const response = await fetch(url, { signal: cancel.signal });
      if (response.status === 404) return null;
      if (response.ok) return await decode(await response.arrayBuffer());
    } catch (_offline) {
      // The Wi-Fi may be back in a moment.
    } finally {
      clearTimeout(timer);
    }
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}

function decode(bytes) {
  return new Promise((done) => context.decodeAudioData(bytes, done, () => done(null))?.catch(() => {}));
}

export function load(url) {
  const buffer = buffers.get(url) ?? download(url);
  buffers.delete(url);
  buffers.set(url, buffer);
  if (buffers.size > MOST_BUFFERS) buffers.delete(buffers.keys().next().value);
  return buffer;
}

export function source(buffer, destination) {
  const node = context.createBufferSource();
  node.buffer = buffer;
  node.connect(destination);
  return node;
}
