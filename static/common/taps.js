// Shows in a toast what became of each htmx request, and stops a full-page form from being submitted twice.
// A POST to a room that gets no response is resent with the same `X-Tap` id, so the server applies it only once.
// When the outcome is known, the original XMLHttpRequest gets an `answered` event with the status.

const TOAST_MS = 5000;
const SLOW_MS = 700;
const RESEND_MS = 1000;
const FORM_MS = 8000;
const PARKED_MS = 60000; // After longer away, a tap could surprise the table.
const NO_ANSWER = [0, 502, 503, 504]; // A proxy sends the last three, and the server may have got the request.
const toast = document.getElementById("toast");
const unanswered = new Set();
let sentence = "";
let timer;
let resentPath = null;

export function resendTapsUnder(path) {
  resentPath = path;
  // Unanswered taps outlive a reload. They can be secret, so they are stored only from one page to the next.
  const key = `taps:${path}`;
  const parked = JSON.parse(sessionStorage.getItem(key));
  sessionStorage.removeItem(key);
  window.addEventListener("pageshow", () => sessionStorage.removeItem(key));
  window.addEventListener("pagehide", () => {
    const taps = [...unanswered].map(({ path, headers, body }) => ({ path, headers, body }));
    if (taps.length) sessionStorage.setItem(key, JSON.stringify({ leftAt: Date.now(), taps }));
  });
  if (!parked || Date.now() - parked.leftAt > PARKED_MS) return;
  for (const tap of parked.taps) {
    unanswered.add(Object.assign(tap, { isSlow: true }));
    resend(tap);
  }
  paintToast();
}

function paintToast() {
  const isSending = [...unanswered].some((tap) => tap.isSlow);
  toast.textContent = sentence || (isSending ? toast.dataset.sending : "");
  toast.classList.toggle("sending", isSending && !sentence);
}

export function showToast(text) {
  sentence = text;
  paintToast();
  clearTimeout(timer);
  if (text) timer = setTimeout(showToast, TOAST_MS, "");
}

function report(xhr) {
  const isSentence = (xhr.getResponseHeader("Content-Type") || "").startsWith("text/plain");
  if (xhr.status === 0) showToast(toast.dataset.unreachable);
  else if (xhr.status >= 400) showToast(isSentence ? xhr.responseText : toast.dataset.failed);
  else showToast("");
}

function announce(request, status) {
  request.dispatchEvent(new CustomEvent("answered", { detail: status }));
}

function follow(tap, xhr) {
  xhr.addEventListener("loadend", () => {
    const neverLeft = xhr.status === 0 && tap.wasOffline;
    if (NO_ANSWER.includes(xhr.status) && !neverLeft) {
      setTimeout(resend, RESEND_MS, tap);
      return;
    }
    unanswered.delete(tap);
    if (tap.request) announce(tap.request, xhr.status);
    if (neverLeft) showToast(toast.dataset.unsent);
    else report(xhr);
    document.dispatchEvent(new CustomEvent("tapped"));
  });
}

function resend(tap) {
  const xhr = new XMLHttpRequest();
  xhr.open("POST", tap.path);
  xhr.timeout = htmx.config.timeout;
  for (const [name, value] of Object.entries(tap.headers)) {
    if (value !== null) xhr.setRequestHeader(name, value);
  }
  follow(tap, xhr);
  xhr.send(new URLSearchParams(tap.body));
}

// The response to a second submit, such as "This link has been used", would replace the first one's. The block expires
// after FORM_MS, because a form that downloads a file stays on its page.
const sentForms = new Set();
window.addEventListener("pageshow", () => sentForms.clear());
window.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (sentForms.has(form)) {
    event.preventDefault();
    return;
  }
  sentForms.add(form);
  // If this page answered a POST, Back would show the browser's own error page. This makes it an ordinary visit.
  history.replaceState(history.state, "", location.href);
  setTimeout(() => sentForms.delete(form), FORM_MS);
});

document.body.addEventListener("htmx:configRequest", ({ detail }) => {
  const isResent = resentPath && new URL(detail.path, location.href).pathname.startsWith(resentPath);
  if (isResent && detail.verb === "post") detail.headers["X-Tap"] = Math.random().toString(36).slice(2);
});

// Listen on the XMLHttpRequest: htmx's own events are lost if a push has replaced the button.
document.body.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const { path, headers, formData } = requestConfig;
  if (!headers["X-Tap"]) {
    for (const ending of ["load", "error", "timeout"]) xhr.addEventListener(ending, () => report(xhr));
    xhr.addEventListener("loadend", () => announce(xhr, xhr.status));
    return;
  }
  const tap = { request: xhr, path, headers, body: `${new URLSearchParams(formData)}`, wasOffline: !navigator.onLine };
  unanswered.add(tap);
  showToast("");
  setTimeout(() => {
    tap.isSlow = true;
    paintToast();
  }, SLOW_MS);
  follow(tap, xhr);
});
