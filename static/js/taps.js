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

  document.body.addEventListener("htmx:afterRequest", function (event) {
    var xhr = event.detail.xhr;
    if (xhr.status >= 200 && xhr.status < 400) {
      toast.textContent = "";
    } else if (xhr.status === 0) {
      say(toast.dataset.unsent);
    } else {
      var isSentence = (xhr.getResponseHeader("Content-Type") || "").indexOf("text/plain") === 0;
      say(isSentence ? xhr.responseText : toast.dataset.failed);
    }
  });
})();
