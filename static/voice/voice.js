// Fetches the scripts in sound/ once this page may play sound, so that a player's phone never loads them.
"use strict";

document.addEventListener("painted", function load() {
  const kit = document.querySelector("#sound_kit template");
  if (!kit) return;
  document.removeEventListener("painted", load);
  import(kit.dataset.module).catch(() => document.addEventListener("painted", load));
});
