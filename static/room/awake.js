// Keeps the screen on. Every page uses the wake lock, which exists only on https. Without it, a page that the table
// depends on plays an unseen video. docs/browsers.md says what each browser requires of that video.

const REWIND_AT = 3; // Safari lets the screen sleep under a video that has `loop`.
const DEPENDED_ON = "[data-speaking], [data-runs-room], .tv";
const video = document.getElementById("awake");
let lock = null;
let isFetched = false;

// Safari also lets it sleep under a muted one. The track is silent, but an unmuted video can only start within a tap.
video.muted = !navigator.vendor.startsWith("Apple");

function keepAwake() {
  if (document.hidden) video.pause();
  else if (navigator.wakeLock) takeLock();
  else playIfDependedOn();
}

// Safari grants it only during a tap, and every browser releases it when the page is hidden.
function takeLock() {
  if (lock && !lock.released) return;
  navigator.wakeLock.request("screen").then(
    (granted) => (lock = granted),
    () => {},
  );
}

function playIfDependedOn() {
  video.hidden = !document.querySelector(DEPENDED_ON);
  if (video.hidden) video.pause();
  else if (!isFetched) fetchVideo();
  else if (video.src && video.paused) video.play().catch(() => {});
}

// As a blob, because iOS plays a served file only through range requests.
async function fetchVideo() {
  isFetched = true;
  const isH264 = video.canPlayType('video/mp4; codecs="avc1.42E01E, mp4a.40.2"');
  try {
    const response = await fetch(video.dataset[isH264 ? "mp4" : "webm"]);
    if (!response.ok) throw new Error(response.statusText);
    video.src = URL.createObjectURL(await response.blob());
    keepAwake();
  } catch (_offline) {
    isFetched = false;
  }
}

video.addEventListener("timeupdate", () => {
  if (video.currentTime > REWIND_AT) video.currentTime = 0;
});
video.addEventListener("ended", keepAwake);
// In the capture phase, so that the voice's silent <audio> starts after the video: on iOS a video that starts can pause
// it. A long press on the card fires touchend but no click, and a TV's remote sends keys.
for (const name of ["click", "touchend", "keydown"]) document.addEventListener(name, keepAwake, true);
for (const name of ["painted", "visibilitychange"]) document.addEventListener(name, keepAwake);
window.addEventListener("pageshow", keepAwake);
new MutationObserver(keepAwake).observe(document.documentElement, { attributeFilter: ["data-speaking"] });
