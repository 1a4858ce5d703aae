// The "too old" notice and an input-method fix. A classic ES5 script, so that a browser without modules runs it too.
(function () {
  "use strict";
  var TAKEN_BY_INPUT_METHOD = 229;

  function showTooOld() {
    document.getElementById("too-old").hidden = false;
  }

  // A browser that cannot parse the other scripts would show a page that does not respond.
  // WeChat adds scripts of its own, whose errors are not ours.
  function noticeOldBrowser(event) {
    if (/SyntaxError/.test(event.message) && /\/static\//.test(event.filename)) showTooOld();
  }

  // The Enter that picks Chinese characters, or the Escape that drops them, is meant for the input method alone.
  // Safari fires compositionend before keydown, so there only `keyCode` identifies such a key.
  function leaveToInputMethod(event) {
    if (!event.isComposing && event.keyCode !== TAKEN_BY_INPUT_METHOD) return;
    event.stopPropagation();
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  }

  // Firefox 74 parses the scripts but lacks CSS `min()`. Every browser without modules lacks it too.
  if (!window.CSS || !CSS.supports("width", "min(1px, 2px)")) showTooOld();
  window.addEventListener("error", noticeOldBrowser);
  document.addEventListener("DOMContentLoaded", function () {
    window.removeEventListener("error", noticeOldBrowser);
  });
  window.addEventListener("keydown", leaveToInputMethod, true);
})();
