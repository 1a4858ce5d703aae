// The page on which one reader steps through a game. It has no socket, so it fires `painted` itself.

import "../room/sky.js";
import "../room/circle.js";
import "../room/fit.js";
import "./arrows.js";
import "./replay.js";

const paint = () => document.dispatchEvent(new CustomEvent("painted", { detail: [] }));

// The address keeps the step for a reload, and Back still leads to the debrief.
document.body.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  history.replaceState(null, "", detail.xhr.responseURL);
  setTimeout(paint);
});
paint();
