// Gives an open panel an entry in the history, so that Back closes it instead of leaving the game. Fires `wentback`.

const ENTRY = "panel";
const LONGEST_STEP_MS = 1000;
const panel = document.getElementById("panel");
let waiting = null; // While the entry is being dropped, what is to be done afterwards.
let timer;

const hasEntry = () => history.state === ENTRY;

// Dropping the entry is a step back, which takes a moment and would cancel a navigation that began meanwhile.
function withoutEntry(action) {
  if (waiting) return waiting.push(action);
  if (!hasEntry()) return action();
  waiting = [action];
  timer = setTimeout(goOn, LONGEST_STEP_MS); // A restored tab may have nothing to step back to.
  history.back();
}

function goOn() {
  const actions = waiting;
  waiting = null;
  clearTimeout(timer);
  if (hasEntry()) history.replaceState(null, "");
  for (const action of actions) action();
}

function addEntry() {
  if (waiting) waiting.push(addEntry);
  else if (panel.firstChild && !hasEntry()) history.pushState(ENTRY, "");
}

// Deferred, because a panel also closes as the page is left, and a step back must not follow the player there.
export function dropEntry() {
  setTimeout(() => panel.firstChild || withoutEntry(() => {}));
}

export const leaveFor = (url) => withoutEntry(() => location.replace(url));

document.addEventListener("panelopened", addEntry);
window.addEventListener("pageshow", dropEntry); // A reload keeps the entry, but not the panel.
window.addEventListener("popstate", () => {
  if (waiting) goOn();
  else if (hasEntry()) dropEntry();
  else panel.dispatchEvent(new CustomEvent("wentback", { bubbles: true }));
});

panel.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target]):not([download])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  withoutEntry(() => location.assign(link.href));
});
