// Keeps an iPhone's or iPad's silent mode from muting Web Audio. From iOS 16.4, `navigator.audioSession` does that.
// Older versions unmute Web Audio only while a media element plays, so an <audio> element loops silence.

const RATE = 44100;
const HEADER_BYTES = 44;
// An iPad's user agent says Macintosh. On other systems a playing element would only turn down other apps' music.
const isIos = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
let element = null;

// One second as a 16-bit mono WAV. It is made here because iOS plays a served file only through range requests.
function silence() {
  const size = 2 * RATE;
  const words = (...values) => new Uint32Array(values);
  const halves = (...values) => new Uint16Array(values);
  const format = [words(16), halves(1, 1), words(RATE, size), halves(2, 16)];
  const header = ["RIFF", words(HEADER_BYTES - 8 + size), "WAVEfmt ", ...format, "data", words(size)];
  return URL.createObjectURL(new Blob([...header, new Uint8Array(size)], { type: "audio/wav" }));
}

// Call it within a tap.
export function override() {
  if (navigator.audioSession) {
    navigator.audioSession.type = "playback";
  } else if (isIos) {
    element = element ?? Object.assign(new Audio(silence()), { loop: true, disableRemotePlayback: true });
    play();
  }
}

// A phone call or another app's music pauses the element.
export function mayMute() {
  return !!element?.paused;
}

// If autoplay is refused, the element stays paused and the page asks for a tap.
function play() {
  element?.play().catch(() => {});
}

// Pause while the page is hidden, or the lock screen would show a media player.
document.addEventListener("visibilitychange", () => (document.hidden ? element?.pause() : play()));
