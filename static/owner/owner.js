// Signs the owner in with the token in the URL's fragment, and removes it from the address bar.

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
