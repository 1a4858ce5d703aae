// In a panel's `data-tick-order` form, numbers the boxes in the order that they were ticked, and posts them so.

const panel = document.getElementById("panel");
const boxes = () => [...panel.querySelectorAll("[data-tick-order] [type=checkbox]")];
let order = [];

function renumber() {
  const ticked = boxes()
    .filter((box) => box.checked)
    .map((box) => box.value);
  order = [...new Set([...order, ...ticked])].filter((value) => ticked.includes(value));
  for (const box of boxes()) box.nextElementSibling.dataset.tick = order.indexOf(box.value) + 1 || "";
}

panel.addEventListener("change", renumber);
for (const name of ["panelopened", "panelchanged"]) document.addEventListener(name, renumber);
panel.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (target.closest("[data-tick-order]")) detail.parameters.to = order;
});
