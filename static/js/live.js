// Keeps the screen current: a socket with a heartbeat, polling while it is down, and a fresh start on waking.
(function () {
  "use strict";
  var HEARTBEAT_MS = 3000, PATIENCE_MS = 2000, POLL_MS = 700, LONGEST_PRESS_MS = 700;
  var screen = document.getElementById("screen");
  var banner = document.getElementById("cut-off");
  var base = screen.dataset.room, query = "?" + screen.dataset.query;
  var digests = JSON.parse(screen.dataset.digests);
  var socket = null, isLive = false, framesHeard = 0, failures = 0, isPolling = false;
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

  function poll() {
    if (isPolling) return;
    isPolling = true;
    var request = new XMLHttpRequest(), heardBefore = framesHeard;
    request.open("GET", base + "screen/" + query);
    request.timeout = PATIENCE_MS * (failures % 4 ? 0.6 : 2); // Mostly brisk, and now and then patient with a slow network.
    request.onloadend = function () {
      isPolling = false;
      if (request.status === 404) location.replace(screen.dataset.hall);
      if (framesHeard !== heardBefore) return; // The socket has spoken since, and is newer.
      failures = request.status === 200 ? 0 : failures + 1;
      if (request.status === 200) receive(JSON.parse(request.responseText)); else banner.hidden = false;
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
    failures = failures || 1;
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
      framesHeard += 1;
      receive(JSON.parse(message.data));
    };
    expectAnswer(PATIENCE_MS * 3);
  }

  function ping() {
    if (!isLive) return;
    socket.send("ping");
    expectAnswer(PATIENCE_MS);
  }

  // After sleep a socket can look open and be dead, so it is never trusted.
  function wake() {
    if (document.hidden) return;
    connect();
    poll();
    // Only https allows this; on plain http the phone's own auto-lock applies.
    if (navigator.wakeLock) navigator.wakeLock.request("screen").catch(function () {});
  }

  setInterval(ping, HEARTBEAT_MS);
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
