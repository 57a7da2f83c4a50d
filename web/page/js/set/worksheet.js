// The worksheet of the puzzles that were picked: its settings, and a preview to print or save.

import { find, offer } from "../dom.js";
import { keep } from "../store.js";
import { Task } from "../task.js";
import { counted } from "../wording.js";

const title = find("sheet-title", HTMLInputElement);
const reveal = find("sheet-reveal", HTMLSelectElement);
const explain = find("sheet-explain", HTMLInputElement);
const submit = find("make-sheet", HTMLElement);
const paper = find("paper", HTMLIFrameElement);
const save = find("save", HTMLAnchorElement);
const task = new Task("tutor", "sheet-task", "Making the worksheet");

/** @type {string[]} */
let puzzles = [];

/** @param {string[]} picked */
export function offerWorksheet(picked) {
  puzzles = picked;
  task.cancel();
  submit.textContent = picked.length > 0 ? `Print ${counted(picked.length, "puzzle")}…` : "Print…";
  submit.classList.toggle("primary", picked.length > 0);
  offer(submit, picked.length > 0);
}

async function preview() {
  if (puzzles.length === 0) return task.complain("tick at least one puzzle first");
  const settings = { title: title.value, reveal: Number(reveal.value), explain: explain.checked };
  const outcome = await task.run("worksheet", [{ puzzles, ...settings }]);
  if (outcome.end !== "done") return;
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([outcome.value], { type: "text/html" }));
  // To set `src` would add an entry to the history.
  paper.contentWindow?.location.replace(save.href);
  find("preview", HTMLDialogElement).showModal();
}

for (const field of [title, reveal, explain]) keep(field);
find("print", HTMLElement).onclick = () => paper.contentWindow?.print();
find("sheet", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  preview();
};
