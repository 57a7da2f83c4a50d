// The form that says which puzzles to set.

import { find } from "../dom.js";
import { offerChoices, orderOf } from "../order.js";
import { keep, recall } from "../store.js";
import { THEMES } from "../words.js";

const material = find("set-material", HTMLSelectElement);
const words = find("words", HTMLTextAreaElement);
const kind = find("set-kind", HTMLSelectElement);
const grade = find("set-grade", HTMLSelectElement);

/** @param {number} count */
export function readForm(count) {
  return orderOf(THEMES[material.value] ?? words.value, kind, grade, count);
}

material.prepend(...Object.keys(THEMES).map((name) => new Option(name)));
material.value = recall(words.id, "") ? "own" : "Animals";
for (const field of [material, words]) keep(field);
offerChoices(kind, grade);
words.oninput = () => {
  material.value = "own";
  material.dispatchEvent(new Event("input"));
};
