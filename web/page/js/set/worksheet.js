// The worksheet of the puzzles that were picked, and its settings.

import { find, offer } from "../dom.js";
import { keep } from "../store.js";
import { Task } from "../task.js";
import { counted } from "../wording.js";
import { closePreview, isPreviewWanted, openPreview } from "./preview.js";
import { picked } from "./shelf.js";

const title = find("sheet-title", HTMLInputElement);
const reveal = find("sheet-reveal", HTMLSelectElement);
const explain = find("sheet-explain", HTMLInputElement);
const instructions = find("sheet-instructions", HTMLTextAreaElement);
const apart = find("sheet-apart", HTMLInputElement);
const submit = find("make-sheet", HTMLElement);
const task = new Task("tutor", "sheet-task", "Making the worksheet");

/** Shows how many puzzles it would have. One that is being made is out of date. */
export function offerWorksheet() {
  const count = picked().length;
  task.cancel();
  submit.textContent = count > 0 ? `Print ${counted(count, "puzzle")}…` : "Print…";
  submit.classList.toggle("primary", count > 0);
  offer(submit, count > 0);
}

/** Opens or closes the preview, as the history's entry at hand has it. */
export function followHistory() {
  if (isPreviewWanted()) return preview();
  task.cancel();
  closePreview();
}

async function preview() {
  const puzzles = picked();
  if (puzzles.length === 0) return task.complain("tick at least one puzzle first");
  const settings = {
    title: title.value,
    instructions: instructions.value,
    reveal: Number(reveal.value),
    explain: explain.checked,
    apart: apart.checked,
  };
  const outcome = await task.run("worksheet", [{ puzzles, ...settings }]);
  if (outcome.end === "done") openPreview(outcome.value.papers);
}

for (const field of [title, reveal, instructions, explain, apart]) keep(field);
find("sheet", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  preview();
};
