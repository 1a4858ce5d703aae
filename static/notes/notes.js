// A player's own notes: opens a seat's panel by day, saves each mark and letter, and draws the marks on the tiles.
"use strict";

{
  const RETRY_MS = 1000;
  const TYPING_MS = 300;
  const LONGEST_SEND_MS = 5000;
  const HIDDEN = "hides-notes";
  const unsent = new Map(); // By what each change is about, so that a newer line replaces one that is still waiting.
  let marks = {};
  let isSending = false;
  let isHidden = false;

  try {
    isHidden = !!localStorage.getItem(HIDDEN);
  } catch (_noStorage) {
    // The choice then lasts until the page is left.
  }

  const eye = () => document.querySelector("[data-notes]");

  function draw() {
    for (const tile of document.querySelectorAll(".noted")) {
      tile.classList.remove("noted");
      tile.querySelector(".jotted").remove();
    }
    if (!eye()) return;
    eye().hidden = !Object.keys(marks).length;
    eye().setAttribute("aria-pressed", isHidden);
    for (const [seat, html] of Object.entries(isHidden ? {} : marks)) {
      const tile = document.querySelector(`#seats [data-seat="${seat}"]`);
      tile.classList.add("noted");
      tile.insertAdjacentHTML("beforeend", html);
    }
  }

  // Requests go one at a time, and again until they arrive, so the server ends with what was entered last.
  async function send() {
    if (isSending || !unsent.size) return;
    const [[subject, body]] = unsent;
    const headers = room.headers();
    const patience = new AbortController();
    setTimeout(() => patience.abort(), LONGEST_SEND_MS);
    isSending = true;
    let pause = subject.endsWith("line") ? TYPING_MS : 0;
    try {
      const options = { method: body ? "POST" : "GET", headers, body, signal: patience.signal };
      const response = await fetch(`${room.base}notes/`, options);
      if (response.status >= 500) throw new Error("The server did not answer.");
      if (response.ok) marks = await response.json();
      else if (body) say(await response.text());
      if (unsent.get(subject) === body) unsent.delete(subject);
      if (body && !subject.endsWith("line")) room.refreshPanel();
      draw();
    } catch (_offline) {
      if (body) say(document.getElementById("toast").dataset.sending);
      pause = RETRY_MS;
    }
    setTimeout(() => {
      isSending = false;
      send();
    }, pause);
  }

  function queue(subject, body) {
    unsent.delete(subject); // It goes to the back, so that changes arrive in the order in which they were made.
    unsent.set(subject, body);
    send();
  }

  function save(form, subject, fields) {
    const { game, about } = form.dataset;
    queue(`${about} ${subject}`, new URLSearchParams({ game, number: about, ...fields }));
  }

  function toggleHidden() {
    isHidden = !isHidden;
    draw();
    try {
      localStorage.setItem(HIDDEN, isHidden ? "1" : "");
    } catch (_noStorage) {
      // As above.
    }
  }

  // This listens on the way down, because a mark also closes its panel and so leaves its form.
  document.addEventListener(
    "click",
    (event) => {
      const tile = event.target.closest(".phone #seats [data-seat]");
      const mark = event.target.closest(".note [aria-pressed]");
      if (event.target.closest("[data-notes]")) toggleHidden();
      if (event.target.closest(".note button")) event.preventDefault();
      if (mark) {
        const off = mark.getAttribute("aria-pressed");
        save(mark.form, `${mark.name} ${mark.value}`, { kind: mark.name, value: mark.value, off });
      }
      const isPicking = document.querySelector(".picker:not([data-candidates=''])");
      if (tile && !isPicking && document.querySelector("#top .sky.day")) {
        room.openPanel(`notes/?number=${tile.dataset.seat}`);
      }
    },
    true,
  );

  document.addEventListener("input", ({ target }) => {
    if (target.matches(".note [name=line]")) save(target.form, "line", { line: target.value });
  });

  // The eye's region changes with each new game, so no mark is left over from the last one.
  document.addEventListener("painted", ({ detail: changed }) => {
    const isFresh = changed.includes("screen") || changed.includes("notes");
    if (isFresh) marks = {};
    if (isFresh && eye()) queue("all", undefined);
    if (isFresh || changed.includes("seats")) draw();
  });
}
