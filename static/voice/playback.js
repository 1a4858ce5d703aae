// Sound on a page that may play it: decides whether this page speaks, and prompts for a tap when audio is blocked.
// The server sends the current step's lines and timing as JSON in the `sound` region.

import { showToast } from "../common/taps.js";
import { reportActivity, serverNow } from "../room/connection.js";
import { request, roomPath } from "../room/requests.js";
import { Ambience } from "./ambience.js";
import * as mixer from "./mixer.js";
import { ownMusic } from "./own_music.js";
import { connectPanel } from "./panel.js";
import { keep, recall, settings } from "./settings.js";
import { Speech } from "./speech.js";
import { markSpeaking } from "./voice.js";

const TICK_MS = 200;
const SPARE_MS = 500; // Added to each extension, so that a little more delay needs no new request.
const LONGEST_WAIT_MS = 120000;
const PATIENCE_MS = 700; // Audio takes a moment to start or to resume by itself.
const REMINDER_DELAY_MS = 1500; // A call that ends with its clock must be over before its reminder is due.
const REMINDER_GAP_MS = 20000;
const ALARM_GAP_MS = 6000;

const region = document.getElementById("sound");
const template = document.querySelector("#sound_kit template");
const words = { ...template.dataset };
const isTv = new URLSearchParams(document.getElementById("screen").dataset.query).has("tv");
const page = recall("sessionStorage", "page", Math.random().toString(36).slice(2, 14));
const lastSpoken = `spoke ${roomPath} ${isTv}`; // Storage key for the id of the last page that spoke here.
const speech = new Speech(words.clips, update);
const ambience = new Ambience(words);
let facts = read();
let stoppedAt = 0;
let isAsking = false; // A request to extend the step is in flight.
let askedUntil = 0;
let hasBeenTapped = false;
let hasJustDealt = false; // This page's Deal button was tapped, for a game that needs a voice.
let rangAt = 0;

keep("sessionStorage", "page", page);
document.body.append(template.content.cloneNode(true));
document.body.classList.add("has-sound");
const prompt = document.querySelector(".sound-prompt");
const showPanel = connectPanel({ words, speech, ambience, unlock, sampleVoice });

function read() {
  return JSON.parse(region.querySelector("[data-sound]")?.dataset.sound ?? '{"lines": []}');
}

function post(fields) {
  const body = new URLSearchParams({ page, language: facts.language, tv: isTv, ...fields });
  return request("voice/", body).catch(() => null);
}

async function choose(wish) {
  const response = await post({ do: wish });
  const isSentence = response?.headers.get("Content-Type")?.startsWith("text/plain");
  const toast = document.getElementById("toast").dataset;
  if (!response?.ok) showToast(isSentence ? await response.text() : response ? toast.failed : toast.unreachable);
  document.dispatchEvent(new CustomEvent("tapped"));
  return !!response?.ok;
}

// Asks the server to extend the step. It allows for the lines' lengths, but not for a reload or a slow download.
async function askForTime() {
  const ms = Math.min(Math.round(speech.msLeft) + SPARE_MS, LONGEST_WAIT_MS);
  const isLate = serverNow() + speech.msLeft > Math.max(facts.until, askedUntil);
  if (isAsking || facts.until === undefined || !speech.queue.length || !isLate) return;
  isAsking = true;
  const wanted = serverNow() + ms;
  if (await post({ do: "wait", ms })) askedUntil = wanted;
  isAsking = false;
}

function sampleVoice() {
  if (settings.isSpeaker && facts.greeting) speech.sayOnce(facts.greeting);
}

function unlock() {
  hasBeenTapped = true;
  mixer.unlock();
  if (mixer.canPlay) ambience.unlockOwnMusic();
  speech.unlockOwnVoice();
}

function update() {
  const wasSpeaker = settings.isSpeaker;
  settings.isSpeaker = facts.voice?.page === page && facts.voice.isTv === isTv;
  const isAudible = mixer.canPlay ? mixer.isRunning() : hasBeenTapped;
  stoppedAt = isAudible ? null : (stoppedAt ?? Date.now());

  speech.language = facts.language ?? "";
  if (settings.isSpeaker) speech.follow({ ...facts, lines: [...facts.lines, ...reminder()] });
  else speech.forget();
  if (settings.isSpeaker !== wasSpeaker) {
    if (settings.isSpeaker) keep("localStorage", lastSpoken, page);
    showPanel();
    if (isAudible) sampleVoice();
  }
  // Once the table has been told that the voice is missed, the step will be called afresh, so its old lines must wait.
  if (settings.isSpeaker && isAudible && !document.querySelector("[data-awaited=missed]")) {
    speech.proceed();
    if (!speech.isDownloading) askForTime();
  } else {
    speech.interrupt();
  }
  const isNight = speech.queue.length ? speech.isInTheDark : !!facts.isDark;
  ambience.follow({ ...facts, isNight });
  reportActivity(settings.isSpeaker && isAudible && !speech.isDownloading ? "speaking" : "");
  markSpeaking(settings.isSpeaker);
  showPrompt(isNight);
  ringIfMissed();
}

// A call that outlasts its clock is repeated, since the player may have missed it.
function reminder() {
  if (!facts.reminder) return [];
  const round = Math.floor((serverNow() - facts.reminder.from - REMINDER_DELAY_MS) / REMINDER_GAP_MS);
  return round < 0 ? [] : facts.reminder.lines.map((line) => ({ ...line, id: `${line.id}.${round}` }));
}

// People with closed eyes read nothing. Only the TV rings: a phone that rang would show that its owner was awake.
function ringIfMissed() {
  if (!isTv || !document.querySelector(".dark[data-awaited=missed]") || Date.now() < rangAt + ALARM_GAP_MS) return;
  rangAt = Date.now();
  mixer.unlock(); // Most browsers allow this outside a tap if the page has ever been tapped.
  setTimeout(() => mixer.isRunning() && ambience.ring("timeUp"), PATIENCE_MS);
}

// The tab that was speaking was closed and opened again, which gave it a new page id.
function wasReopened() {
  return !settings.isSpeaker && !!facts.voice?.page && facts.voice.page === recall("localStorage", lastSpoken, "");
}

function showPrompt(isNight) {
  const isStopped = stoppedAt !== null && Date.now() - stoppedAt > PATIENCE_MS;
  let state = "";
  if (isStopped && (settings.isSpeaker || (isNight && settings.isOn("night")))) state = "blocked";
  else if (wasReopened()) state = "reopened";
  else if (isTv && facts.voice?.isTv && !facts.voice.page) state = "offered";
  // One prompt shows at a time. The server's comes first if it has the same button.
  prompt.hidden = !state || !!document.querySelector("[data-awaited] [data-voice=here]");
  document.getElementById("voice_prompt").hidden = !prompt.hidden;
  for (const part of prompt.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
}

async function speakHere() {
  unlock();
  document.body.classList.remove("large-lines");
  if (!mixer.canPlay && !speech.hasOwnVoice) {
    const isAwaited = !!document.querySelector("#voice_prompt > *");
    document.body.classList.toggle("large-lines", !isAwaited);
    showToast(isAwaited ? words.cannotSpeak : words.mute);
  } else if (await choose("here")) {
    showToast(words.keepAwake);
  }
}

document.addEventListener("click", (event) => {
  const wish = event.target.closest("[data-voice]")?.dataset.voice;
  const isStopped = !mixer.isRunning();
  if (wish === "here") {
    speakHere();
  } else if (wish) {
    document.body.classList.remove("large-lines");
    choose(wish);
  } else if (facts.willCall && !facts.voice?.page && event.target.closest("[hx-post='deal/']")) {
    // Audio can start only within a tap, so the tap that deals is used for the sound check that follows.
    hasJustDealt = true;
    unlock();
  } else if (settings.isSpeaker || ambience.wantsSound) {
    // After a reload the page may be in another language, whose lines have other lengths.
    if (settings.isSpeaker && isStopped) choose("here");
    if (isStopped) unlock();
    else ambience.unlockOwnMusic();
  }
  update();
});

document.addEventListener("painted", () => {
  facts = read();
  if (hasJustDealt && !facts.willCall) {
    hasJustDealt = false;
    if (facts.voice && !facts.voice.page) speakHere();
  }
  update();
  showPanel();
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  stoppedAt = null;
  mixer.resume();
});
document.addEventListener("audiochanged", update);
ownMusic.restore().then(showPanel);
setInterval(update, TICK_MS);
update();
showPanel();
