// The page's address holds what was searched for, so that Back from a result, or a reload, shows the same results.

document.querySelector(".ref-search").addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) history.replaceState(null, "", detail.xhr.responseURL);
});
