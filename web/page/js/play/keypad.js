// A button for each digit that the puzzle allows, which also shows the letters that have it.

import { find, make } from "../dom.js";
import { numeral } from "../wording.js";

const keypad = find("keypad", HTMLElement);

/**
 * @param {number[]} digits
 * @param {(digit: number) => void} onPress
 */
export function drawKeypad(digits, onPress) {
  const key = (/** @type {number} */ digit) =>
    make("button", { type: "button", value: String(digit), onclick: () => onPress(digit) });
  keypad.replaceChildren(...digits.map(key));
}

/**
 * @param {string[]} letters
 * @param {import("../board.js").Digits} digits
 */
export function labelKeypad(letters, digits) {
  for (const key of keypad.querySelectorAll("button")) {
    const digit = Number(key.value);
    const holders = letters.filter((_, variable) => digits[variable] === digit).join("");
    key.replaceChildren(make("b", {}, numeral(digit)), make("small", {}, holders));
    key.classList.toggle("taken", holders !== "");
    key.ariaLabel = numeral(digit) + (holders ? `, used by ${holders}` : "");
  }
}
