// What every page does about its browser. Written in the JavaScript of 2009, because the oldest browser must run it.
(function () {
  "use strict";
  var TAKEN_BY_INPUT_METHOD = 229;

  function showTooOld() {
    document.getElementById("too-old").hidden = false;
  }

  // A browser that cannot read the other scripts draws the page and then does nothing, so the page says why.
  // WeChat adds scripts of its own, whose errors are not ours.
  function noticeOldBrowser(event) {
    if (/SyntaxError/.test(event.message) && /\/static\//.test(event.filename)) showTooOld();
  }

  // The Enter that picks Chinese characters, or the Escape that drops them, is meant for the input method alone.
  // Safari ends the composition first, so there only the key's code tells.
  function leaveToInputMethod(event) {
    if (!event.isComposing && event.keyCode !== TAKEN_BY_INPUT_METHOD) return;
    event.stopPropagation();
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  }

  // Firefox 74 reads the scripts, but not the stylesheets' `min()`.
  if (!window.CSS || !CSS.supports("width", "min(1px, 2px)")) showTooOld();
  window.addEventListener("error", noticeOldBrowser);
  document.addEventListener("DOMContentLoaded", function () {
    window.removeEventListener("error", noticeOldBrowser);
  });
  window.addEventListener("keydown", leaveToInputMethod, true);
})();
