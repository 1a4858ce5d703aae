// The judge's cover. It outlasts a reload and Back, in case a player is holding the tablet.
// This script is not deferred, because it must run before the page is first painted.
"use strict";

{
  const COVER = `cover:${location.pathname}`;

  function show(isOn) {
    document.documentElement.classList.toggle("covered", isOn);
  }

  function showAsRemembered() {
    show(!!sessionStorage.getItem(COVER));
  }

  function cover(isOn) {
    if (isOn) sessionStorage.setItem(COVER, "1");
    else sessionStorage.removeItem(COVER);
    show(isOn);
  }

  showAsRemembered();

  // On plain http, WebKit keeps a page for Back in spite of `no-store`, and paints it as it was left. The cover may
  // have been put on since, in a later copy of the page. So every page is left covered, and asks again on its return.
  window.addEventListener("pagehide", () => show(true));
  window.addEventListener("pageshow", showAsRemembered);

  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-cover]");
    if (control) cover(control.dataset.cover === "on");
  });

  // A panel that is meant for a player's eyes puts the cover on behind it.
  document.addEventListener("panelopened", () => {
    if (document.querySelector("#panel [data-covers]") && document.querySelector(".cover")) cover(true);
  });
}
