// Copies the hour and the prop that the screen names to the root element, from which sky.css paints everything.

function paintSky() {
  const named = document.querySelector("#screen [data-hour]")?.dataset ?? {};
  const root = document.documentElement.dataset;
  for (const key of ["hour", "prop"]) {
    if (named[key]) root[key] = named[key];
    else delete root[key];
  }
}

document.addEventListener("painted", paintSky);
