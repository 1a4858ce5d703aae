// Gives an open panel an entry in the history, so that Back closes it instead of leaving the game. Fires `wentback`.
//
// A panel that closes in another way leaves its entry for the next one. Dropping it would take a step back, which
// cancels any reload or link that is loading at that moment.

const ENTRY = "panel";
const panel = document.getElementById("panel");
let wasOnEntry = history.state === ENTRY;

document.addEventListener("panelopened", () => {
  if (history.state !== ENTRY) history.pushState(ENTRY, "");
  wasOnEntry = true;
});

window.addEventListener("popstate", () => {
  const hasLeftEntry = wasOnEntry && history.state !== ENTRY;
  wasOnEntry = history.state === ENTRY;
  if (!hasLeftEntry) return;
  if (panel.firstChild) panel.dispatchEvent(new CustomEvent("wentback", { bubbles: true }));
  else history.back(); // The entry was a spare one, so this Back was meant to leave the page.
});
