// The cover that hides the judge's page. It holds in every tab, and through a reload and Back, in case a player is
// holding the tablet.
// This is a classic script, because a module is deferred and the cover must be on before the first paint.
"use strict";

{
  const COVER = `cover:${location.pathname}`;
  const storage = window.localStorage || sessionStorage; // An app's built-in browser may have only the second.

  function show(isOn) {
    document.documentElement.classList.toggle("covered", isOn);
  }

  function showAsRemembered() {
    show(!!storage.getItem(COVER));
  }

  function cover(isOn) {
    if (isOn) storage.setItem(COVER, "1");
    else storage.removeItem(COVER);
    show(isOn);
  }

  showAsRemembered();

  // On plain http, WebKit's back/forward cache ignores `no-store` and repaints the page as it was left, even if the
  // cover was turned on in a later visit. So always cover on pagehide, and read the stored state on pageshow.
  window.addEventListener("pagehide", () => show(true));
  window.addEventListener("pageshow", showAsRemembered);

  window.addEventListener("storage", ({ key, newValue }) => {
    if (key !== COVER) return;
    showAsRemembered();
    // An open panel would show above the cover.
    if (newValue) document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  });

  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-cover]");
    if (control) cover(control.dataset.cover === "on");
  });

  // A panel that the judge shows to a player turns the cover on, so that closing it reveals no card.
  document.addEventListener("panelopened", () => {
    if (document.querySelector("#panel [data-covers]") && document.querySelector(".cover")) cover(true);
  });
}
