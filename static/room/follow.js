// Whoever has a seat is brought to his card at the deal, whichever page he is reading.
"use strict";

{
  const ASK_MS = 2000;
  const { follow, known, phonesOnly } = document.currentScript.dataset;
  // A host's laptop may be showing the TV page, and her own screen must not replace it in front of the table.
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
}
