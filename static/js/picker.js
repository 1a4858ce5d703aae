// Pick, then confirm. A half-made choice is kept here by its prompt's key, so no push can take it away.
(function () {
  "use strict";
  var STEADY_MS = 500;
  var choices = {}, activeKey = null, sending = {}, steadyUntil = 0;

  function all(selector, root) { return Array.prototype.slice.call((root || document).querySelectorAll(selector)); }
  function candidates(form) { return form.dataset.candidates.split(","); }

  function active() {
    var forms = all(".picker");
    return forms.filter(function (form) { return form.dataset.key === activeKey; })[0] || forms[0];
  }

  function choiceOf(form) {
    var choice = choices[form.dataset.key] = choices[form.dataset.key] || { to: [], option: "" };
    choice.to = choice.to.filter(function (seat) { return candidates(form).indexOf(seat) >= 0; });
    return choice;
  }

  function isComplete(form, choice) {
    if (choice.option === "pass") return true;
    return choice.to.length >= Number(form.dataset.fewest) && (!!choice.option || !("needsOption" in form.dataset));
  }

  function show() {
    var form = active(), choice = form ? choiceOf(form) : { to: [], option: "" };
    all(".picker").forEach(function (other) { other.classList.toggle("active", other === form); });
    all("#seats [data-seat]").forEach(function (tile) {
      tile.setAttribute("aria-pressed", choice.to.indexOf(tile.dataset.seat) >= 0);
    });
    var isHalfMade = !!(choice.to.length || choice.option);
    all("[data-steady]").forEach(function (button) {
      // Next would throw away a pick that the judge has not confirmed.
      button.disabled = Date.now() < steadyUntil || ("next" in button.dataset && isHalfMade);
    });
    if (!form) return;
    all("[data-option]", form).forEach(function (button) {
      button.setAttribute("aria-pressed", button.dataset.option === choice.option);
    });
    form.querySelector("[data-confirm]").disabled = !isComplete(form, choice) || !!sending[form.dataset.key];
  }

  function pickSeat(form, seat) {
    var choice = choiceOf(form), most = Number(form.dataset.most), at = choice.to.indexOf(seat);
    if (candidates(form).indexOf(seat) < 0) return false;
    if (choice.option === "pass") choice.option = "";
    if (at >= 0) choice.to.splice(at, 1); else choice.to = choice.to.concat(seat).slice(-most);
    return true;
  }

  function pickOption(form, button) {
    var choice = choiceOf(form);
    if ("barred" in button.dataset) return false;
    choice.option = choice.option === button.dataset.option ? "" : button.dataset.option;
    if (choice.option === "pass") choice.to = [];
    return true;
  }

  // Not through htmx: if this is lost nothing is, and an error on a wolf's phone alone would mark him.
  function showPickToPack(form) {
    var choice = choiceOf(form), body = new URLSearchParams({ key: form.dataset.key, tentative: "1" });
    if (choice.to.length) body.set("to", choice.to[0]); else body.set("option", "pass");
    var headers = Object.assign({ "HX-Request": "true" }, JSON.parse(document.body.getAttribute("hx-headers")));
    if (isComplete(form, choice)) fetch(room.base + "act/", { method: "POST", headers: headers, body: body, credentials: "same-origin" }).catch(function () {});
  }

  document.addEventListener("click", function (event) {
    var tab = event.target.closest("[data-tab]"), option = event.target.closest("[data-option]");
    var tile = event.target.closest("#seats [data-seat]");
    if (tab) activeKey = tab.form.dataset.key;
    var form = active();
    if (tile && !(form && form.dataset.candidates)) {
      if (tile.closest("[data-seat-panels]")) room.openPanel("seat/?number=" + tile.dataset.seat);
    } else if (tile || option) {
      var isAllowed = tile ? pickSeat(form, tile.dataset.seat) : pickOption(form, option);
      activeKey = form.dataset.key;
      form.classList.toggle("objects", !isAllowed);
      if (isAllowed && "showsPicks" in form.dataset) showPickToPack(form);
    }
    show();
  });

  document.body.addEventListener("htmx:configRequest", function (event) {
    var form = event.detail.elt, key = form.dataset.key;
    if (form.matches(".picker, [data-steady]") || form.querySelector("[data-steady]")) {
      // The next screen can arrive between the two halves of a double tap.
      steadyUntil = Date.now() + STEADY_MS;
      setTimeout(show, STEADY_MS + 20);
    }
    if (form.matches(".picker")) {
      var choice = choiceOf(form);
      Object.assign(event.detail.parameters, { key: key, to: choice.to, option: choice.option });
      sending[key] = true;
    }
    setTimeout(show);
  });

  // Listened for on the request itself, since a push may have replaced the form by the time it is answered.
  document.body.addEventListener("htmx:beforeSend", function (event) {
    var key = event.detail.elt.dataset.key, xhr = event.detail.xhr;
    if (!key) return;
    xhr.addEventListener("loadend", function () {
      delete sending[key];
      if (xhr.status === 204) delete choices[key];
      show();
    });
  });

  // Enter in the name field would otherwise press the first seat.
  document.addEventListener("keydown", function (event) {
    if (event.key === "Enter" && event.target.matches("[data-no-enter] input")) {
      event.preventDefault();
      event.target.blur();
    }
  });

  document.addEventListener("painted", show);
})();
