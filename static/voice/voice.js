// Loads playback.js once the server offers this page sound, so that a player's phone does not download it for nothing.

let isSpeaker = false;

// The page is kept awake while its root has `data-speaking`. With no voice, each phone shows the calls itself.
export function markSpeaking(speaks = isSpeaker) {
  isSpeaker = speaks;
  document.documentElement.toggleAttribute("data-speaking", speaks || !!document.querySelector("[data-caption]"));
}

document.addEventListener("painted", ({ detail: changed }) => {
  markSpeaking();
  // Eyes are open while the night waits, so the phone that was tapped to take over must go black like the rest.
  if (changed.includes("voice_prompt")) document.querySelector("[data-veil]")?.removeAttribute("hidden");
});
document.addEventListener("painted", function load() {
  if (!document.querySelector("#sound_kit template")) return;
  document.removeEventListener("painted", load);
  import("./playback.js").catch(() => document.addEventListener("painted", load));
});
