// Explains the table's own words to a beginner. `#beginner` lists each word's pattern and meaning.

// Writes into `box` the meaning of each word that is in `text` and not in `explained`. Returns whether there is any.
export function explain(box, text, explained = "") {
  const needed = [...document.querySelectorAll("#beginner [data-word-pattern]")].filter((word) => {
    const pattern = new RegExp(word.dataset.wordPattern, "i");
    return pattern.test(text) && !pattern.test(explained);
  });
  box.textContent = "";
  box.append(...needed.map((word) => word.cloneNode(true)));
  return needed.length > 0;
}

// The text that is drawn in these elements. `innerText` alone would give all that a hidden one holds.
export function shownIn(elements) {
  return [...elements]
    .filter((element) => element.getClientRects().length)
    .map((element) => element.innerText)
    .join("\n");
}
