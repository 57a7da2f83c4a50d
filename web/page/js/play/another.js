// Makes a fresh puzzle to play.

import { HOME, link } from "../address.js";
import { find } from "../dom.js";
import { offerChoices, orderOf } from "../order.js";
import { Task } from "../task.js";
import { ALL_WORDS } from "../words.js";

const form = find("another", HTMLFormElement);
const kind = find("another-kind", HTMLSelectElement);
const grade = find("another-grade", HTMLSelectElement);
const task = new Task("tutor", "another-task", "Setting one");

offerChoices(kind, grade);

export async function fetchAnother() {
  let puzzle = "";
  const outcome = await task.run("generate", [orderOf(ALL_WORDS, kind, grade, 1)], {
    onSlow: () => form.scrollIntoView({ block: "nearest" }),
    onNote(note) {
      if (note.note === "made") puzzle = note.puzzle.text;
    },
  });
  if (puzzle) {
    location.hash = link({ ...HOME, puzzle, view: "play" });
    scrollTo(0, 0);
  } else if (outcome.end === "done") {
    task.complain(outcome.value ?? "there is none of that kind and difficulty");
  }
}

export function cancelAnother() {
  task.cancel();
}

form.onsubmit = (event) => {
  event.preventDefault();
  fetchAnother();
};
