// What the generator is asked for.

import { keep } from "./store.js";
import { capitalized } from "./wording.js";

const KINDS = ["sum", "difference", "product", "long-multiplication", "long-division", "root", "grid"];
const GRADES = ["easy", "medium", "hard", "fiendish"];
/** A short list has few sums of two words, and many of three. */
const MAX_TERMS = 3;

/**
 * @param {HTMLSelectElement} kind
 * @param {HTMLSelectElement} grade
 */
export function offerChoices(kind, grade) {
  const option = (/** @type {string} */ name) => new Option(capitalized(name.replace("-", " ")), name);
  kind.append(...KINDS.map(option));
  grade.append(...GRADES.map(option));
  keep(kind);
  keep(grade);
}

/**
 * @param {string} words
 * @param {HTMLSelectElement} kind
 * @param {HTMLSelectElement} grade
 * @param {number} count
 * @returns {import("../wasm/tutor.js").Order}
 */
export function orderOf(words, kind, grade, count) {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return { words, kind: kind.value, grade: grade.value || undefined, terms: MAX_TERMS, seed, count, known: [] };
}
