// Words a half-made choice on a phone. By day the button says what it will do. At night, when a neighbour could read
// the button, a small line under the question says what is picked and how many seats are still to pick.

const nameOf = (seat) => document.querySelector(`#seats [data-seat="${seat}"] bdi`).textContent;

// A function as the replacement keeps a `$` in a player's name from being read as a pattern.
const fill = (text, value) => text.replace(/{\w+}/, () => value);

function wordButton(label, choice, option) {
  const [seat] = choice.to;
  label.textContent = seat ? fill(label.dataset.says, seat) : (option?.textContent ?? "");
  if (seat) label.appendChild(document.createElement("bdi")).textContent = nameOf(seat);
}

function wordBallot(label, cast, form) {
  const { seatSays, optionSays } = label.dataset;
  const option = form.querySelector(`[data-option="${cast}"]`);
  label.textContent = option ? fill(optionSays, option.textContent) : fill(seatSays, cast);
}

function wordProgress(line, choice, option, fewest) {
  const { picked, named, between, more, one, passing, none } = line.dataset;
  const seats = choice.to.map((seat) => fill(named, seat));
  const parts = seats.length === 1 && fewest <= 1 ? [`${seats[0]} ${nameOf(choice.to[0])}`] : seats;
  const made = seats.length > 2 ? choice.to : parts;
  const chosen = option ? [...made, option.textContent] : made;
  const missing = fewest - choice.to.length;
  const stillNeeded = missing > 0 && (fewest === 1 ? one : fill(more, missing));
  const clauses = [stillNeeded, chosen.length && fill(picked, chosen.join(between))];
  line.textContent = choice.option === "pass" ? passing : clauses.filter(Boolean).join(" · ") || none;
}

export function wordChoice(form, choice) {
  const option = form.querySelector("[data-option][aria-pressed=true]");
  const [label, line] = [form.querySelector("[data-says]"), form.querySelector("[data-progress]")];
  if (label) wordButton(label, choice, option);
  if (form.dataset.cast) wordBallot(form.querySelector(".ballot-in"), form.dataset.cast, form);
  if (line && Number(form.dataset.most)) wordProgress(line, choice, option, Number(form.dataset.fewest));
}
