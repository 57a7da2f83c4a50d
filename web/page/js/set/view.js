// Set: puzzles arrive a round at a time, and those that are picked make a worksheet.

import { find, quoted } from "../dom.js";
import { orderOf } from "../order.js";
import { Task } from "../task.js";
import { counted, paragraph } from "../wording.js";
import { drawCards } from "./cards.js";
import { offerThemes, readForm } from "./form.js";
import * as shelf from "./shelf.js";
import { followHistory, offerWorksheet } from "./worksheet.js";

const ROUND = 12;
const MAX_SKIPPED_LISTED = 8;
const HOW_TO_PICK = "Each has exactly one solution. Tick those for the worksheet: they stay when you make more.";

const skipped = find("skipped", HTMLElement);
const task = new Task("tutor", "set-task", "Looking for puzzles");

let isSetting = false;

export function show() {
  redraw();
  followHistory();
  offerThemes();
}

export function leave() {
  task.cancel();
  isSetting = false;
  followHistory();
}

function redraw() {
  drawPicks();
  if (isSetting) return;
  const count = shelf.entries().filter(({ isEarlier }) => !isEarlier).length;
  if (count > 0) announce(counted(count, "puzzle"), HOW_TO_PICK);
  else announce("Puzzles for a worksheet", "Take a theme or paste your own words, and press “Make puzzles”.");
}

/** It leaves the words above the cards alone, since others would move the cards under the user's finger. */
function drawPicks() {
  drawCards();
  offerWorksheet();
}

async function generate() {
  const order = orderOf({ ...readForm(), count: ROUND, known: shelf.entries().map(({ text }) => text) });
  if (order.kinds.length === 0) return task.complain("tick at least one kind");
  offerThemes();
  let count = 0;
  isSetting = true;
  showSkipped([]);
  announce("Setting puzzles…", HOW_TO_PICK);
  find("harvest", HTMLElement).scrollIntoView({ block: "nearest" });
  const outcome = await task.run("generate", [order], {
    onNote(note) {
      if (note.note === "skipped") showSkipped(note.entries);
      if (note.note !== "made") return;
      // The cards on show stay until there is one to take their place.
      if (count === 0) shelf.startRound();
      count += 1;
      shelf.add(note.puzzle);
    },
  });
  isSetting = false;
  const heading = count > 0 ? counted(count, "new puzzle") : "No new puzzles";
  const remarks = outcome.end === "done" ? paragraph(outcome.value) : "";
  const help = shelf.entries().length > 0 ? HOW_TO_PICK : "";
  announce(outcome.end === "stopped" ? `${heading} so far` : heading, remarks || help);
}

/**
 * @param {string} heading
 * @param {string} note
 */
function announce(heading, note) {
  find("harvest", HTMLElement).textContent = heading;
  find("harvest-note", HTMLElement).replaceChildren(...quoted(note));
}

/** @param {string[]} texts */
function showSkipped(texts) {
  const more = texts.length > MAX_SKIPPED_LISTED ? ` and ${texts.length - MAX_SKIPPED_LISTED} more` : "";
  skipped.textContent = `Left out, since a word has only letters: ${texts.slice(0, MAX_SKIPPED_LISTED).join(", ")}${more}`;
  skipped.hidden = texts.length === 0;
}

shelf.onChange({ here: drawPicks, elsewhere: redraw });
find("order", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  generate();
};
