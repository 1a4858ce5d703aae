// No tap is lost in silence: a refusal or a failure is said in words.
(function () {
  "use strict";
  var toast = document.getElementById("toast");
  var timer;

  window.say = function (text) {
    toast.textContent = text;
    clearTimeout(timer);
    timer = setTimeout(function () { toast.textContent = ""; }, 5000);
  };

  // Listened for on the request itself: htmx's own events are lost if a push has replaced the button.
  document.body.addEventListener("htmx:beforeSend", function (event) {
    var xhr = event.detail.xhr, isTap = event.detail.requestConfig.verb === "post", wasReplaced = false;
    xhr.addEventListener("abort", function () { wasReplaced = !isTap; });
    xhr.addEventListener("loadend", function () {
      if (xhr.status >= 200 && xhr.status < 400) {
        toast.textContent = "";
      } else if (xhr.status === 0) {
        if (!wasReplaced) say(isTap ? toast.dataset.unsent : toast.dataset.unreachable);
      } else {
        var isSentence = (xhr.getResponseHeader("Content-Type") || "").indexOf("text/plain") === 0;
        say(isSentence ? xhr.responseText : toast.dataset.failed);
      }
      if (isTap) document.dispatchEvent(new CustomEvent("tapped"));
    });
  });
})();
