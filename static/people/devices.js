// The notices above a room's screen, its recovery link, and the panels for moving a seat to another device.

import { openPanel, refreshPanel } from "../room/panels.js";
import { roomPath } from "../room/requests.js";
import { shieldScreen } from "../room/steady.js";

const NEWS_MS = 7000;
const OFFER_MS = 20000;
const RECHECK_MS = 2000;
const strip = document.getElementById("strip");
const panel = document.getElementById("panel");
const offer = document.getElementById("new-link");
const SHOWN = `shown ${location.pathname}`;
const MOST_REMEMBERED = 10;
const shownAt = new Map(JSON.parse(sessionStorage.getItem(SHOWN)));

// A notice expires NEWS_MS after this tab first showed it, however often the strip is repainted or the page reloaded.
function expireNews() {
  for (const line of strip.querySelectorAll("[data-news]")) {
    if (!shownAt.has(line.dataset.news)) {
      shownAt.set(line.dataset.news, Date.now());
      sessionStorage.setItem(SHOWN, JSON.stringify([...shownAt].slice(-MOST_REMEMBERED)));
    }
    const left = NEWS_MS - (Date.now() - shownAt.get(line.dataset.news));
    if (left <= 0) line.remove();
    else setTimeout(() => line.remove(), left);
  }
}

// The strip must not light a phone whose owner's eyes are closed, unless the screen already says that the night stands.
function followVeil() {
  strip.hidden = !!document.querySelector("[data-veil]:not([hidden])") && !document.querySelector("[data-awaited]");
  if (!strip.hidden) expireNews();
}

new MutationObserver(followVeil).observe(document.getElementById("screen"), {
  subtree: true,
  attributeFilter: ["hidden"],
});

// A notice dismissed with "Got it" stays hidden, even after a reload, until there is a newer one.
const READ = `read ${location.pathname}`;

function hideRead() {
  for (const line of strip.querySelectorAll("[data-until-read]")) {
    if (line.dataset.untilRead === sessionStorage.getItem(`${READ} ${line.id}`)) line.remove();
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.closest(".strip-bar button")) shieldScreen(); // It will uncover the bar's own buttons.
  const notice = document.getElementById(target.closest("[data-dismiss]")?.dataset.dismiss);
  if (!notice) return;
  if (notice.dataset.untilRead) sessionStorage.setItem(`${READ} ${notice.id}`, notice.dataset.untilRead);
  if (strip.contains(notice)) shieldScreen(); // A double tap would hit whatever lies underneath.
  notice.remove();
});

// Replaces a seat's handover link with a confirmation. The server refuses that panel until the link has been used.
async function seeIfMoved() {
  const link = panel.querySelector("[data-replaced-by]");
  if (!link) return;
  const answer = await fetch(`${roomPath}panel/${link.dataset.replacedBy}`).catch(() => null);
  if (answer && answer.ok && link.isConnected) openPanel(link.dataset.replacedBy);
}

document.addEventListener("painted", (event) => {
  followVeil();
  // This page's recovery link stops working when another device takes over the room.
  if (!strip.querySelector("[data-runs-room]")) document.querySelector("#recovery-notice, #new-link")?.remove();
  if (!document.querySelector(".gathering")) document.getElementById("recovery-notice")?.remove(); // The lobby is over.
  if (offer) offer.hidden = !!strip.querySelector("[data-claims], .strip-bar:not([hidden])"); // They are drawn in the same spot.
  hideRead();
  if (event.detail.includes("strip") || event.detail.includes("places")) seeIfMoved();
});

// Nothing is pushed when a phone disconnects, so a panel that shows who is connected has to poll.
setInterval(() => {
  if (panel.querySelector("[data-recheck]")) refreshPanel();
}, RECHECK_MS);

// The button that offers a new recovery link covers the step's title, so remove it once it has been seen.
function withdrawOffer() {
  if (panel.firstChild || offer.hidden) setTimeout(withdrawOffer, OFFER_MS);
  else offer.remove();
}

document.addEventListener("DOMContentLoaded", () => {
  if (offer) setTimeout(withdrawOffer, OFFER_MS);
  if (strip.dataset.firstPanel) openPanel(strip.dataset.firstPanel);
});
