// Requests to this room that bypass htmx, so that a failure shows no toast unless the caller does.

export const roomPath = document.getElementById("screen").dataset.room;

// A POST if there is a body, or else a GET. It rejects on a network error or after `timeout` ms.
export function request(path, body, timeout = htmx.config.timeout) {
  const headers = { "HX-Request": "true", ...JSON.parse(document.body.getAttribute("hx-headers")) };
  const controller = new AbortController();
  setTimeout(() => controller.abort(), timeout);
  return fetch(roomPath + path, { method: body ? "POST" : "GET", headers, body, signal: controller.signal });
}
