// A page's script may rewrite its address, as a search or the setup form does. A change of language returns to that.

const arrivedAt = location.pathname + location.search;

document.addEventListener("submit", ({ target: form }) => {
  if (!form.matches("[data-language]")) return;
  const address = location.pathname + location.search;
  if (address !== arrivedAt) form.elements.next.value = address;
  // A browser carries the action's fragment through the redirect, and never sends it to the server.
  form.action = form.action.split("#")[0] + location.hash;
});
