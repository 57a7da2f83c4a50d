// Set: puzzles arrive from the user's words, and those that are picked make a worksheet.

import { HOME, link } from "../address.js";
import { find, make } from "../dom.js";
import { offerChoices, orderOf } from "../order.js";
import { keep, recall, remember } from "../store.js";
import { Task } from "../task.js";
import { counted, sentence } from "../wording.js";
import { THEMES } from "../words.js";
import { offerWorksheet } from "./worksheet.js";

/** @typedef {import("../../wasm/tutor.js").Made & { isPicked?: boolean }} Entry */

const BATCH = 12;
const MAX_SKIPPED_LISTED = 8;
const HOW_TO_PICK = "Each has exactly one solution. Tick those for the worksheet: they stay when you make more.";

const words = find("words", HTMLTextAreaElement);
const kind = find("set-kind", HTMLSelectElement);
const grade = find("set-grade", HTMLSelectElement);
const skipped = find("skipped", HTMLElement);
const list = find("made", HTMLElement);
const task = new Task("tutor", "set-task", "Looking for puzzles");

let entries = recall("made", /** @type {Entry[]} */ ([]));

export function show() {
  list.replaceChildren(...entries.map(card));
  save();
  if (entries.length > 0) announce(counted(entries.length, "puzzle"), HOW_TO_PICK);
  else announce("Puzzles from your own words", "Paste a list, or take one of ours, and press “Make puzzles”.");
}

export function leave() {
  task.cancel();
}

async function generate() {
  entries = entries.filter(({ isPicked }) => isPicked);
  show();
  showSkipped([]);
  const kept = entries.length;
  const order = { ...orderOf(words.value, kind, grade, BATCH), known: entries.map(({ text }) => text) };
  announce("Setting puzzles…", HOW_TO_PICK);
  find("harvest", HTMLElement).scrollIntoView({ block: "nearest" });
  const outcome = await task.run("generate", [order], {
    onNote(note) {
      if (note.note === "skipped") showSkipped(note.entries);
      if (note.note !== "made") return;
      entries.push(note.puzzle);
      list.append(card(note.puzzle));
      remember("made", entries);
    },
  });
  const count = entries.length - kept;
  const heading = count > 0 ? counted(count, "new puzzle") : "No new puzzles";
  if (outcome.end !== "done") announce(outcome.end === "stopped" ? `${heading} so far` : heading, "");
  else if (count > 0) announce(heading, HOW_TO_PICK);
  else announce(heading, sentence(outcome.value ?? "these words give no more; add words, or allow any difficulty"));
}

/**
 * @param {string} heading
 * @param {string} note
 */
function announce(heading, note) {
  find("harvest", HTMLElement).textContent = heading;
  find("harvest-note", HTMLElement).textContent = note;
}

/** @param {string[]} texts */
function showSkipped(texts) {
  const more = texts.length > MAX_SKIPPED_LISTED ? ` and ${texts.length - MAX_SKIPPED_LISTED} more` : "";
  skipped.textContent = `Left out, since a word has only letters: ${texts.slice(0, MAX_SKIPPED_LISTED).join(", ")}${more}`;
  skipped.hidden = texts.length === 0;
}

/** @param {Entry} entry */
function card(entry) {
  const box = make("input", { type: "checkbox", checked: entry.isPicked ?? false, ariaLabel: entry.text });
  box.onchange = () => {
    entry.isPicked = box.checked;
    save();
  };
  const play = make("a", { href: link({ ...HOME, puzzle: entry.text, view: "play" }) }, "Play");
  const badge = make("span", { className: "badge" }, entry.grade);
  return make("li", {}, make("label", {}, box, make("pre", {}, entry.drawing)), make("div", {}, badge, play));
}

function save() {
  remember("made", entries);
  offerWorksheet(entries.filter(({ isPicked }) => isPicked).map(({ text }) => text));
}

words.value = THEMES.Animals ?? "";
keep(words);
offerChoices(kind, grade);
for (const [name, theme] of Object.entries(THEMES)) {
  const onclick = () => {
    words.value = theme;
    words.dispatchEvent(new Event("input"));
  };
  find("themes", HTMLElement).append(make("button", { type: "button", onclick }, name));
}
find("order", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  generate();
};
