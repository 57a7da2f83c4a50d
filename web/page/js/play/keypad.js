// A button for each digit, which also shows the letters that have it.

import { find, make } from "../dom.js";
import { numeral } from "../wording.js";

const keypad = find("keypad", HTMLElement);

/**
 * @param {number} base
 * @param {(digit: number) => void} onPress
 */
export function drawKeypad(base, onPress) {
  const key = (/** @type {number} */ digit) => make("button", { type: "button", onclick: () => onPress(digit) });
  keypad.replaceChildren(...Array.from({ length: base }, (_, digit) => key(digit)));
}

/**
 * @param {string[]} letters
 * @param {import("../board.js").Digits} digits
 */
export function labelKeypad(letters, digits) {
  for (const [digit, key] of keypad.querySelectorAll("button").entries()) {
    const holders = letters.filter((_, variable) => digits[variable] === digit).join("");
    key.replaceChildren(make("b", {}, numeral(digit)), make("small", {}, holders));
    key.classList.toggle("taken", holders !== "");
    key.ariaLabel = numeral(digit) + (holders ? `, used by ${holders}` : "");
  }
}
