// Receives frames from the server over a WebSocket with a heartbeat, and polls while the socket is down or overdue.
// A late heartbeat reply may only mean slow Wi-Fi, so the socket is reopened early only if a later poll returns first.

import { showFrame } from "./regions.js";
import { roomPath } from "./requests.js";

const CHECK_MS = 200;
const POLL_MS = 900;
const POLL_TIMEOUT_MS = 7000;
const GIVE_UP_MS = 10000; // Opening a socket takes two round trips, of up to 3 s each on slow Wi-Fi.
const QUIET_MS = 4000;
const SAMPLES = 5;

const screen = document.getElementById("screen");
const banner = document.getElementById("cut-off");
const CUT_OFF = banner.textContent;
// Safari sometimes omits cookies. `has_cookie` makes the server refuse such a request, not treat it as a new device.
const query = `?${screen.dataset.query}${navigator.cookieEnabled ? "&has_cookie=1" : ""}`;

let socket = null;
let isLive = false;
let retry;
let nextBeat;
let pace = 3000; // The time between heartbeats, which the server sets.
let unanswered = []; // The send times of heartbeats with no reply yet. Opening the socket counts as one.
let roundTrips = [performance.timing.responseStart - performance.timing.requestStart];
let heardAt = performance.now();
let polledAt = -Infinity;
let openPolls = 0;
let latest = 0; // Numbers polls when sent and socket frames when received, so that a stale poll is ignored.
let newestHeard = 0;
let fault = ""; // A warning for the judge or host, such as a full disk or a damaged database.

export let clockOffset = 0; // The server's clock minus this device's, in ms. It is 0 until the first frame.
export let lostAt = null; // The server's time when the connection was found to be lost, while it is.
export let activity = ""; // What heartbeats and polls tell the server that this page is doing, if anything.

export const serverNow = () => Date.now() + clockOffset;

export function reportActivity(word) {
  activity = word;
}

const slowest = () => Math.min(Math.max(...roundTrips), QUIET_MS);

function measure(sentAt) {
  roundTrips = [...roundTrips, performance.now() - sentAt].slice(-SAMPLES);
}

function warn(text) {
  if (banner.textContent !== text) banner.textContent = text;
  banner.hidden = !text;
  banner.classList.toggle("fault", text !== CUT_OFF);
  lostAt = text === CUT_OFF ? (lostAt ?? serverNow()) : null;
}

function receive(frame, isPush) {
  heardAt = performance.now();
  if (!isPush) fault = frame.fault || "";
  warn(fault);
  // `check` uses the new pace at once, so a heartbeat scheduled at the old, slower pace would look overdue.
  if (frame.pace < pace) beatAfter(frame.pace);
  pace = frame.pace || pace;
  clockOffset = frame.now + Math.min(...roundTrips) / 2 - Date.now();
  showFrame(frame);
}

function poll() {
  const request = new XMLHttpRequest();
  const number = ++latest;
  const sentAt = (polledAt = performance.now());
  const doubted = isLive && socket;
  openPolls += 1;
  request.open("GET", `${roomPath}screen/${query}${activity && `&${activity}=1`}`);
  request.setRequestHeader("HX-Request", "true"); // Errors then come as plain text, not as an HTML page.
  request.timeout = POLL_TIMEOUT_MS;
  request.onloadend = () => {
    openPolls -= 1;
    if (request.status === 404) location.replace(screen.dataset.hall);
    if (number < newestHeard) return;
    if (request.status !== 200) {
      const isSentence = /^text\/plain/.test(request.getResponseHeader("Content-Type"));
      const isExplained = isSentence && [403, 500].includes(request.status);
      if (isExplained) heardAt = performance.now();
      warn(isExplained ? request.responseText : CUT_OFF);
      return;
    }
    newestHeard = number;
    measure(sentAt);
    receive(JSON.parse(request.responseText));
    if (doubted === socket && unanswered[0] < sentAt) connect();
  };
  request.send();
}

function hangUp() {
  clearTimeout(retry);
  isLive = false;
  unanswered = [];
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
}

function drop() {
  hangUp();
  retry = setTimeout(connect, 500 + Math.random() * 500);
  check();
}

function connect() {
  hangUp();
  unanswered = [performance.now()];
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${roomPath}socket/${query}`);
  socket.onclose = drop;
  socket.onmessage = (message) => {
    const frame = JSON.parse(message.data);
    if (frame.pace && unanswered.length) measure(unanswered.shift()); // Only a heartbeat reply has a pace.
    isLive = true;
    newestHeard = ++latest;
    receive(frame, !frame.pace);
  };
}

// The server stops a step's clock while no page at the table is visible or audible, so the heartbeat says which.
function ping(word = document.hidden ? "hidden" : activity || "ping") {
  if (!isLive) return;
  unanswered.push(performance.now());
  socket.send(word);
}

function check() {
  const now = performance.now();
  const waited = unanswered.length ? now - unanswered[0] : 0;
  if (waited > GIVE_UP_MS) return drop();
  if (document.hidden) return;
  const patience = isLive ? Math.max(pace, 1.5 * slowest()) : POLL_MS + 2 * slowest();
  // Polls overlap, so that one sent while the network was away does not hold up the first after it is back.
  const gap = Math.max(openPolls ? 2 * POLL_MS : POLL_MS, slowest());
  if ((!socket || waited > patience) && now - polledAt > gap) poll();
  if (now - heardAt > pace + Math.max(QUIET_MS, 2 * slowest())) warn(CUT_OFF);
}

// After the device sleeps, a dead socket can still look open, so always reconnect.
function wake() {
  if (document.hidden) return;
  heardAt = performance.now();
  connect();
  poll();
}

function beatAfter(delay) {
  clearTimeout(nextBeat);
  nextBeat = setTimeout(() => {
    ping();
    beatAfter(pace);
  }, delay);
}

beatAfter(1000);
setInterval(check, CHECK_MS);
document.addEventListener("visibilitychange", () => (document.hidden ? ping("locking") : wake()));
window.addEventListener("online", wake);
window.addEventListener("offline", drop);
window.addEventListener("pageshow", (event) => event.persisted && wake());
document.addEventListener("tapped", () => (isLive ? ping() : poll()));
document.addEventListener("DOMContentLoaded", connect);
