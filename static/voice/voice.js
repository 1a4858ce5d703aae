// Loads playback.js once the server offers this page sound, so that a player's phone never downloads it.

document.addEventListener("painted", function load() {
  if (!document.querySelector("#sound_kit template")) return;
  document.removeEventListener("painted", load);
  import("./playback.js").catch(() => document.addEventListener("painted", load));
});
