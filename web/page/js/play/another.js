// Makes a fresh puzzle to play.

import { HOME, link } from "../address.js";
import { find } from "../dom.js";
import { difficultyOf, GRADES, KINDS, optionOf, orderOf } from "../order.js";
import { keep } from "../store.js";
import { Task } from "../task.js";
import { paragraph } from "../wording.js";

const form = find("another", HTMLFormElement);
const kind = find("another-kind", HTMLSelectElement);
const grade = find("another-grade", HTMLSelectElement);
const task = new Task("tutor", "another-task", "Setting one");

kind.append(...KINDS.map(optionOf));
grade.append(...["beginner", ...GRADES].map(optionOf));
grade.value = "easy";
for (const field of [kind, grade]) keep(field);

export async function fetchAnother() {
  let puzzle = "";
  const outcome = await task.run("generate", [orderOf({ kinds: [kind.value], ...difficultyOf(grade.value) })], {
    onSlow: () => form.scrollIntoView({ block: "nearest" }),
    onNote(note) {
      if (note.note === "made") puzzle = note.puzzle.text;
    },
  });
  if (puzzle) {
    location.hash = link({ ...HOME, puzzle, view: "play" });
    scrollTo(0, 0);
  } else if (outcome.end === "done") {
    task.complain(paragraph(outcome.value));
  }
}

export function cancelAnother() {
  task.cancel();
}

form.onsubmit = (event) => {
  event.preventDefault();
  fetchAnother();
};
