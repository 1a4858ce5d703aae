// The Say form shows only what goes with the card that is claimed, and a seat is checked as good or as a wolf, not both.

const panel = document.getElementById("panel");

function fitToClaim() {
  const form = panel.querySelector("#say");
  for (const row of form?.querySelectorAll("[data-claims]") ?? []) {
    row.hidden = row.disabled = !JSON.parse(row.dataset.claims).includes(form.elements.claim.value);
  }
}

panel.addEventListener("change", ({ target }) => {
  if (!target.matches("#say *")) return;
  for (const box of target.checked ? target.form.querySelectorAll("[type=checkbox]") : []) {
    if (box !== target && box.value === target.value) box.checked = false;
  }
  fitToClaim();
});
new MutationObserver(fitToClaim).observe(panel, { childList: true });
fitToClaim();
