// Signs the owner in with the token after the # of his link, and takes it out of the address bar.
"use strict";

{
  function signIn() {
    const token = location.hash.slice(1);
    const form = document.getElementById("sign-in");
    if (!token) return;
    history.replaceState(null, "", location.pathname);
    if (!form) return;
    form.elements.token.value = token;
    form.submit();
  }

  signIn();
  window.addEventListener("hashchange", signIn);
}
