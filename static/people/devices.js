// Changes of device: the panel that opens after a change of address, and notices that are each shown once.
"use strict";

{
  const NEWS_MS = 10000;
  const OFFER_MS = 20000;
  const RECHECK_MS = 2000;
  const strip = document.getElementById("strip");
  const panel = document.getElementById("panel");
  const offer = document.getElementById("new-link");
  const shownAt = new Map();

  // Its time runs from when this page first showed a notice, however often the strip is drawn anew.
  function expireNews() {
    for (const line of strip.querySelectorAll("[data-news]")) {
      if (!shownAt.has(line.dataset.news)) shownAt.set(line.dataset.news, Date.now());
      const left = NEWS_MS - (Date.now() - shownAt.get(line.dataset.news));
      if (left <= 0) line.remove();
      else setTimeout(() => line.remove(), left);
    }
  }

  // A notice that waits for "Got it" stays away after that, through a reload too, until there is a newer one.
  const READ = `read ${location.pathname}`;

  function hideRead() {
    const line = strip.querySelector("[data-until-read]");
    if (line && line.dataset.untilRead === sessionStorage.getItem(READ)) line.remove();
  }

  strip.addEventListener("click", ({ target }) => {
    const line = target.closest("[data-dismiss]") && target.closest("[data-until-read]");
    if (line) sessionStorage.setItem(READ, line.dataset.untilRead);
  });

  // A seat's link gives way to word that it has worked. The server has none to give until then.
  async function seeIfMoved() {
    const link = panel.querySelector("[data-replaced-by]");
    if (!link) return;
    const answer = await fetch(`${room.base}panel/${link.dataset.replacedBy}`).catch(() => null);
    if (answer && answer.ok && link.isConnected) room.openPanel(link.dataset.replacedBy);
  }

  document.addEventListener("painted", (event) => {
    expireNews();
    // This page's recovery link ended when the room was handed on.
    if (strip.querySelector("#seat-loss")) document.querySelector("#recovery-notice, #new-link")?.remove();
    if (offer) offer.hidden = !!strip.querySelector("[data-claims]"); // The two buttons share one place.
    hideRead();
    if (event.detail.includes("strip") || event.detail.includes("places")) seeIfMoved();
  });

  // No push comes when a phone falls silent, so a mark that says it is connected has to be asked about again.
  setInterval(() => {
    if (panel.querySelector("[data-recheck]")) room.refreshPanel();
  }, RECHECK_MS);

  // The offer of a new recovery link lies over the step's title, so it goes once it has had time to be seen.
  function withdrawOffer() {
    if (panel.firstChild || offer.hidden) setTimeout(withdrawOffer, OFFER_MS);
    else offer.remove();
  }

  document.addEventListener("DOMContentLoaded", () => {
    if (offer) setTimeout(withdrawOffer, OFFER_MS);
    if (strip.dataset.firstPanel) room.openPanel(strip.dataset.firstPanel);
  });
}
