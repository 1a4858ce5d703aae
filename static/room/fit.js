// Shrinks the text of each `data-fit` element until it fits its box. Stylesheets multiply a font size by `--fit`.

const SMALLEST = 0.6;

function fit(box) {
  const overflows = () => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth;
  let scale = 1;
  box.style.setProperty("--fit", scale);
  while (overflows() && scale > SMALLEST) box.style.setProperty("--fit", (scale -= 0.05));
}

export const fitAll = () => document.querySelectorAll("[data-fit]").forEach(fit);

document.addEventListener("seated", fitAll);
