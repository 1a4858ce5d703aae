// Keeps the screen current: a socket with a heartbeat, polling while it is down, and a fresh start on waking.
(function () {
  "use strict";
  var CONNECT_MS = 6000, POLL_MS = 900, MOST_OPEN_POLLS = 4, LONGEST_PRESS_MS = 700;
  var screen = document.getElementById("screen");
  var banner = document.getElementById("cut-off");
  var base = screen.dataset.room, query = "?" + screen.dataset.query;
  var digests = JSON.parse(screen.dataset.digests);
  var socket = null, isLive = false, openPolls = 0;
  var latest = 0, heard = 0; // Polls and socket frames are numbered as they are sent and received.
  var pace = 3000; // The server sets it: the time between heartbeats, and the wait for each answer.
  var watchdog, retry, pressTimer, held = null, offline = [];

  window.room = { base: base, clockOffset: 0 };

  function tell(name, detail) { document.dispatchEvent(new CustomEvent(name, { detail: detail })); }

  function paint(regions) {
    var changed = [];
    regions.forEach(function (region) {
      var name = region[0], digest = region[1], target = document.getElementById(name);
      if (digests[name] === digest || !target) return;
      if (target === screen) digests = {};
      digests[name] = digest;
      htmx.swap(target, region[2], { swapStyle: "innerHTML", settleDelay: 0 });
      changed.push(name);
    });
    if (changed.length) decorate(changed);
  }

  function decorate(changed) {
    var me = document.querySelector("[data-me]"), leave = document.querySelector("[data-leave]");
    document.querySelectorAll("[data-seat]").forEach(function (tile) {
      tile.classList.toggle("mine", !!me && me.dataset.me === tile.dataset.seat);
      tile.classList.toggle("offline", offline.indexOf(Number(tile.dataset.seat)) >= 0);
    });
    document.querySelectorAll("[data-remembers]").forEach(function (input) {
      input.removeAttribute("data-remembers");
      input.value = input.value || screen.dataset.name;
    });
    if (leave) location.replace(leave.dataset.leave);
    tell("painted", changed);
  }

  function receive(frame) {
    room.clockOffset = frame.now - Date.now();
    banner.hidden = true;
    pace = frame.pace || pace;
    if (frame.offline) { offline = frame.offline; decorate([]); }
    if (!frame.regions) return;
    if (held) held.push(frame.regions); else paint(frame.regions);
  }

  // A swap between finger down and finger up would lose the tap, so frames wait for the finger.
  function release() {
    var frames = held || [];
    held = null;
    frames.forEach(paint);
  }
  function releaseIn(delay) { clearTimeout(pressTimer); pressTimer = setTimeout(release, delay); }
  ["touchstart", "mousedown"].forEach(function (name) {
    screen.addEventListener(name, function () { held = held || []; releaseIn(LONGEST_PRESS_MS); }, { passive: true });
  });
  screen.addEventListener("click", function () { releaseIn(0); });

  // Polls overlap, so that one sent while the network was away does not hold up the first after it is back.
  function poll() {
    if (openPolls >= 2) banner.hidden = false;
    if (openPolls >= MOST_OPEN_POLLS) return;
    var request = new XMLHttpRequest(), number = ++latest;
    openPolls += 1;
    request.open("GET", base + "screen/" + query);
    request.timeout = POLL_MS * MOST_OPEN_POLLS - 100;
    request.onloadend = function () {
      openPolls -= 1;
      if (request.status === 404) location.replace(screen.dataset.hall);
      if (number < heard) return; // Something newer has arrived since.
      if (request.status !== 200) { banner.hidden = false; return; }
      heard = number;
      receive(JSON.parse(request.responseText));
    };
    request.send();
  }

  function expectAnswer(delay) { watchdog = watchdog || setTimeout(drop, delay); }

  function hangUp() {
    clearTimeout(watchdog);
    clearTimeout(retry);
    watchdog = null;
    isLive = false;
    if (socket) { socket.onmessage = socket.onclose = null; socket.close(); }
    socket = null;
  }

  function drop() {
    hangUp();
    retry = setTimeout(connect, 500 + Math.random() * 500);
    poll();
  }

  function connect() {
    hangUp();
    socket = new WebSocket(location.origin.replace("http", "ws") + base + "socket/" + query);
    socket.onclose = drop;
    socket.onmessage = function (message) {
      clearTimeout(watchdog);
      watchdog = null;
      isLive = true;
      heard = ++latest;
      receive(JSON.parse(message.data));
    };
    expectAnswer(CONNECT_MS);
  }

  function ping() {
    if (!isLive) return;
    socket.send("ping");
    expectAnswer(pace);
  }

  // After sleep a socket can look open and be dead, so it is never trusted.
  function wake() {
    if (document.hidden) return;
    connect();
    poll();
    // Only https allows this; on plain http the phone's own auto-lock applies.
    if (navigator.wakeLock) navigator.wakeLock.request("screen").catch(function () {});
  }

  function beat() { ping(); setTimeout(beat, pace); }
  setTimeout(beat, 1000);
  setInterval(function () { if (!isLive && !document.hidden) poll(); }, POLL_MS);
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("offline", drop);
  window.addEventListener("pageshow", function (event) { if (event.persisted) wake(); });
  document.addEventListener("tapped", function () { if (isLive) ping(); else poll(); });
  document.addEventListener("DOMContentLoaded", function () {
    decorate(["screen"]);
    connect();
    if (navigator.wakeLock) wake();
  });
})();
