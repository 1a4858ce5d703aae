// A player still reading about the last game is taken back to the room when the next one is dealt.
(function () {
  "use strict";
  var ASK_MS = 2000;
  var link = document.querySelector("[data-follow]");

  var asking = setInterval(function () {
    if (document.hidden) return;
    var request = new XMLHttpRequest();
    request.open("GET", link.dataset.follow);
    request.timeout = ASK_MS;
    request.onload = function () {
      var isLive = request.status === 200 && JSON.parse(request.responseText).live;
      // Asking on after a room is deleted would count as guessing codes.
      if (isLive || request.status === 404) clearInterval(asking);
      if (isLive) location.assign(link.href);
    };
    request.send();
  }, ASK_MS);
})();
