// Polls for a new deal or a newly drawn seat, and takes a seated player to that room from whichever page is open.

const ASK_MS = 2000;
const { follow, known, phonesOnly } = document.querySelector("script[data-follow]").dataset;
// A large screen on the TV page is being watched by the table, so it must not switch to its owner's private page.
const isShared = phonesOnly !== undefined && Math.min(screen.width, screen.height) > 500;

async function ask() {
  if (document.hidden) return;
  const response = await fetch(follow).catch(() => null);
  if (!response?.ok) return;
  const deal = Object.entries(await response.json()).find(([match]) => !known.split(" ").includes(match));
  if (deal && deal[1] !== location.pathname) location.assign(deal[1]);
}

if (!isShared) {
  setInterval(ask, ASK_MS);
  document.addEventListener("visibilitychange", ask);
}
