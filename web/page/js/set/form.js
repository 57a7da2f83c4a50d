// The form that says which puzzles to set.

import { find, make } from "../dom.js";
import { Engine } from "../engine.js";
import { difficultyOf, GRADES, KINDS, labelOf, optionOf } from "../order.js";
import { keep, recall } from "../store.js";

/** @import { Material, Order } from "../../wasm/tutor.js" */

/** The theme that a newcomer starts with. */
const FIRST_THEME = "animals";

const material = find("set-material", HTMLSelectElement);
const themes = find("themes", HTMLElement);
const words = find("words", HTMLTextAreaElement);
const grade = find("set-grade", HTMLSelectElement);
const secrets = find("set-secrets", HTMLTextAreaElement);
const keys = find("set-keys", HTMLTextAreaElement);
const kinds = KINDS.map((value) => {
  // `set-kind` is where the first release stored its one kind.
  const checked = value === recall("set-kind", "sum");
  return make("input", { type: "checkbox", id: `set-kind-${value}`, value, checked });
});

const engine = new Engine("tutor");
let hasAllThemes = false;

/** @returns {Partial<Order>} */
export function readForm() {
  const hasLetters = material.value !== "blanks";
  return {
    material: chosenMaterial(),
    kinds: kinds.filter((box) => box.checked).map((box) => box.value),
    ...difficultyOf(grade.value),
    secrets: hasLetters ? linesOf(secrets) : [],
    keys: hasLetters ? linesOf(keys) : [],
  };
}

/** Lists the library's themes, once it has loaded. If it fails to, the next round of puzzles will say so. */
export function offerThemes() {
  if (hasAllThemes) return;
  engine.want({
    name: "themes",
    values: [],
    onNote() {},
    onEnd({ value }) {
      if (!Array.isArray(value)) return;
      const chosen = material.value;
      themes.replaceChildren(...value.map(optionOf));
      material.value = chosen;
      hasAllThemes = true;
    },
  });
}

/** @returns {Material} */
function chosenMaterial() {
  if (material.value === "blanks") return "blanks";
  // Next to no words hold under a key, and without any the puzzles are in cipher.
  if (linesOf(keys).length > 0) return { words: "" };
  return material.value === "own" ? { words: words.value } : { theme: material.value };
}

/** @param {HTMLTextAreaElement} field */
function linesOf(field) {
  const lines = field.value.split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "");
}

// Until the library has loaded, the only theme on offer is the one that is chosen.
const start = recall(material.id, recall(words.id, "") === "" ? FIRST_THEME : "own");
themes.append(optionOf(["own", "blanks"].includes(start) ? FIRST_THEME : start));
material.value = start;
grade.append(...GRADES.map(optionOf));
find("set-kinds", HTMLElement).append(...kinds.map((box) => make("label", {}, box, labelOf(box.value))));
for (const field of [material, words, ...kinds, grade, secrets, keys]) keep(field);
find("messages", HTMLDetailsElement).open = secrets.value !== "" || keys.value !== "";
words.oninput = () => {
  material.value = "own";
  material.dispatchEvent(new Event("input"));
};
