// Everything that hides or uncovers: the held card, the black night screen, the judge's cover, and panels.
(function () {
  "use strict";
  var AWAKE_MS = 12000, COVER = "cover:" + room.base;
  var panel = document.getElementById("panel"), opener = null, sleep;

  // The card.
  function reveal(event) {
    var button = event.target.closest && event.target.closest("[data-hold]");
    if (!button || (event.type === "keydown" && event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault(); // No selection, callout or scroll under a long press.
    document.getElementById(button.dataset.hold).classList.add("shown");
    htmx.trigger(document.body, "cardseen");
  }
  function conceal(event) {
    // A second finger may scroll a long card while the first keeps holding.
    var isHeld = event.touches && Array.prototype.some.call(event.touches, function (touch) {
      return touch.target.closest("[data-hold]");
    });
    if (isHeld) return;
    document.querySelectorAll(".secret.shown").forEach(function (card) { card.classList.remove("shown"); });
  }
  ["touchstart", "mousedown", "keydown"].forEach(function (name) {
    document.addEventListener(name, reveal, { passive: false });
  });
  ["touchend", "touchcancel", "mouseup", "keyup"].forEach(function (name) { document.addEventListener(name, conceal); });
  document.addEventListener("contextmenu", function (event) {
    if (event.target.closest("[data-hold], .secret, .seat")) event.preventDefault();
  });
  function lookAway(event) {
    conceal(event);
    if (panel.querySelector("[data-fleeting]")) closePanel();
  }
  window.addEventListener("blur", lookAway);
  window.addEventListener("pagehide", lookAway);
  document.addEventListener("visibilitychange", lookAway);

  // The black screen of a night with eyes closed. Each call brings a new one.
  function stayAwake() {
    var veil = document.querySelector("[data-veil]");
    if (!veil) return;
    veil.hidden = true;
    clearTimeout(sleep);
    sleep = setTimeout(function () { veil.hidden = false; }, AWAKE_MS);
  }

  // The judge's cover. It outlasts a reload, in case a player is holding the tablet.
  function cover(isOn) {
    document.body.classList.toggle("covered", isOn);
    if (isOn) sessionStorage.setItem(COVER, "1"); else sessionStorage.removeItem(COVER);
  }
  cover(!!sessionStorage.getItem(COVER));

  // Panels.
  room.openPanel = function (name) {
    var path = room.base + "panel/" + name + (name.indexOf("?") < 0 ? "/" : "");
    if (!panel.firstChild) opener = document.activeElement;
    htmx.ajax("GET", path, { source: panel, target: panel, swap: "innerHTML" });
  };
  function closePanel() {
    if (!panel.firstChild) return;
    panel.textContent = "";
    if (opener) opener.focus();
  }
  panel.addEventListener("htmx:afterSwap", function () {
    if (panel.querySelector("[data-covers]") && document.querySelector(".cover")) cover(true);
    panel.firstElementChild.focus();
  });
  panel.addEventListener("htmx:afterRequest", function (event) { if (event.detail.xhr.status === 204) closePanel(); });
  document.addEventListener("keydown", function (event) { if (event.key === "Escape") closePanel(); });

  document.addEventListener("click", function (event) {
    var control = event.target.closest("[data-panel], [data-close], [data-cover], [data-dismiss]");
    var data = control ? control.dataset : {};
    stayAwake();
    if (event.target === panel || "close" in data) closePanel();
    if (data.panel) room.openPanel(data.panel);
    if (data.cover) cover(data.cover === "on");
    if (data.dismiss) document.getElementById(data.dismiss).remove();
  });

  document.addEventListener("painted", function (event) {
    var keepsake = document.getElementById("keepsake");
    var isVeiled = event.detail.indexOf("veil") >= 0 && document.querySelector("[data-veil]");
    if (event.detail.indexOf("screen") >= 0 || isVeiled) closePanel();
    if (keepsake && !document.querySelector(".gathering")) keepsake.remove();
  });
  if (location.search) history.replaceState(null, "", location.pathname);
})();
