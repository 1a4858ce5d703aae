// Copies the hour, the prop and the scene that the screen's regions name to the root element, for the stylesheets.
// Where several regions name one, the last wins: a player's own moment comes after the table's.

function paintSky() {
  const root = document.documentElement.dataset;
  for (const key of ["hour", "prop", "scene"]) {
    const named = [...document.querySelectorAll(`#screen [data-${key}]`)].pop()?.dataset[key];
    if (named) root[key] = named;
    else delete root[key];
  }
}

document.addEventListener("painted", paintSky);
