// Passes the token after a link's # to the server in a cookie, which no proxy logs, and loads the page again.

function passOn() {
  const cookie = `link=${location.hash.slice(1).match(/^[\w-]*/)[0]}`;
  const isSet = () => document.cookie.split("; ").includes(cookie);
  const wasRefused = isSet();
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${cookie}; Path=${location.pathname}; SameSite=Lax${secure}`;
  if (isSet() && !wasRefused) location.reload();
  else document.getElementById("incomplete").hidden = false;
}

passOn();
window.addEventListener("hashchange", passOn);
