// What the generator is asked for.

import { capitalized } from "./wording.js";

/** @import { Order } from "../wasm/tutor.js" */

export const KINDS = ["sum", "difference", "product", "long-multiplication", "long-division", "root", "grid"];
export const GRADES = ["easy", "medium", "hard", "fiendish"];

/** @param {string} name The library's name for a kind, a grade or a theme. */
export function labelOf(name) {
  return capitalized(name.replace("-", " "));
}

/** @param {string} name */
export function optionOf(name) {
  return new Option(labelOf(name), name);
}

/**
 * What a choice of difficulty asks for. It is a grade, `beginner`, or empty for any.
 * @param {string} choice
 * @returns {Partial<Order>}
 */
export function difficultyOf(choice) {
  return { grade: GRADES.includes(choice) ? choice : undefined, beginner: choice === "beginner" };
}

/**
 * One random puzzle from the words of all the themes, unless `choices` say otherwise.
 * @param {Partial<Order>} choices
 * @returns {Order}
 */
export function orderOf(choices) {
  return {
    material: "everyTheme",
    kinds: ["sum"],
    grade: undefined,
    beginner: false,
    keys: [],
    secrets: [],
    seed: Math.floor(Math.random() * 2 ** 32),
    count: 1,
    known: [],
    ...choices,
  };
}
