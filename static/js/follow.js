// A player still reading about the last game is taken back to the room when the next one is dealt.
"use strict";

{
  const ASK_MS = 2000;
  const link = document.querySelector("[data-follow]");

  const asking = setInterval(() => {
    if (document.hidden) return;
    const request = new XMLHttpRequest();
    request.open("GET", link.dataset.follow);
    request.timeout = ASK_MS;
    request.onload = () => {
      const isLive = request.status === 200 && JSON.parse(request.responseText).live;
      // Stop once the room is deleted, or the server would take the requests for someone guessing room codes.
      if (isLive || request.status === 404) clearInterval(asking);
      if (isLive) location.assign(link.href);
    };
    request.send();
  }, ASK_MS);
}
