// Lists the meanings of the words in a beginner's debrief.

import { explain } from "./words.js";

const fold = document.getElementById("meanings");
const parts = [...fold.parentElement.children].filter((part) => part.id !== "beginner");
fold.hidden = !explain(fold.lastElementChild, parts.map((part) => part.textContent).join("\n"));
