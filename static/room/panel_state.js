// Carries what was ticked, typed, unfolded, focused and scrolled in a panel over to its refreshed HTML.
//
// A control is identified by the nearest `id`, the URL that it posts to or opens, its name and its value. So a template
// must give an `id` to each <details>, and to each of several forms that post the same fields to the same URL.

const TYPED = "input[type=text], textarea, select";
const FOCUSABLE = "a, button, summary, input";
const panel = document.getElementById("panel");

function identity(control) {
  const url = control.closest("[hx-post]")?.getAttribute("hx-post") ?? control.dataset.panel ?? control.href;
  // A `key` button's value names the current step, so it changes while the button stays the same.
  const value = control.matches(`${TYPED}, [name=key]`) ? "" : control.value;
  return JSON.stringify([control.closest("[id]").id, url, control.tagName, control.name, value]);
}

// Controls with the same identity are matched by their order, but only while their number is unchanged.
function controlsByKey(selector) {
  const controls = [...panel.querySelectorAll(selector)];
  const identities = controls.map(identity);
  const count = (name, end) => identities.slice(0, end).filter((other) => other === name).length;
  return identities.map((name, at) => [`${name} ${count(name, at)}/${count(name)}`, controls[at]]);
}

const fields = () => controlsByKey(`details, [type=radio], [type=checkbox], ${TYPED}`);
const property = (field) => (field.matches("details") ? "open" : field.matches(TYPED) ? "value" : "checked");

function save(selector) {
  const saved = fields().filter(([, field]) => field.matches(selector));
  return new Map(saved.map(([key, field]) => [key, field[property(field)]]));
}

export const typedText = () => save("[data-edited]");
export const isTyping = () => panel.contains(document.activeElement) && document.activeElement.matches(TYPED);

export function restore(saved) {
  for (const [key, field] of fields()) {
    if (!saved.has(key)) continue;
    field[property(field)] = saved.get(key);
    field.toggleAttribute("data-edited", field.matches(TYPED));
  }
}

export function replaceContent(html) {
  const saved = save("details, [type=radio], [type=checkbox], [data-edited]");
  const { scrollTop } = panel.querySelector(".sheet-body");
  const hadFocus = panel.contains(document.activeElement);
  const [focused] = controlsByKey(FOCUSABLE).find(([, control]) => control === document.activeElement) ?? [];
  panel.innerHTML = html;
  htmx.process(panel);
  restore(saved);
  const target = new Map(controlsByKey(FOCUSABLE)).get(focused) ?? panel.firstElementChild;
  if (hadFocus) target.focus({ preventScroll: true });
  panel.querySelector(".sheet-body").scrollTop = scrollTop;
}

// A field that the user has not edited takes the server's new value at a refresh.
panel.addEventListener("input", ({ target }) => target.toggleAttribute("data-edited", target.matches(TYPED)));
