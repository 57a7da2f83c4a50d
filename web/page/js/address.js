// The part of the address after `#`, which holds the puzzle, its rules and the view.

import { OPENING } from "./examples.js";

/**
 * @typedef {object} Address
 * @property {string} puzzle
 * @property {string} base
 * @property {string} zeros
 * @property {string} search Which search the Code view shows.
 * @property {string} view
 */

/** A longer puzzle would make a link that many programs cut. */
export const MAX_LENGTH = 20_000;

export const BASES = Array.from({ length: 35 }, (_, at) => String(at + 2));

/** @type {Address} */
export const HOME = { puzzle: OPENING, base: "10", zeros: "single", search: "columns", view: "solve" };

const CHOICES = {
  base: BASES,
  zeros: ["single", "none", "any"],
  search: ["columns", "planned"],
  view: ["solve", "play", "set", "code"],
};

/**
 * The view comes last and is never left out, so that a link which was cut short can be told from a shorter puzzle.
 * @param {Address} address
 */
export function link(address) {
  const puzzle = address.puzzle.length > MAX_LENGTH ? "" : encodeURIComponent(address.puzzle.toWellFormed());
  const choices = unusual(address, ["base", "zeros", "search"]).map(([name, value]) => `&${name}=${value}`);
  return `#puzzle=${puzzle}${choices.join("")}&view=${address.view}`;
}

/**
 * What a link holds. A damaged one gives no puzzle, since an answer to part of a puzzle would mislead.
 * @param {string} hash
 * @returns {{ address: Address, fault?: string }}
 */
export function follow(hash) {
  if (hash.length <= 1) return { address: HOME };
  const damaged = (/** @type {string} */ why) => ({
    address: { ...HOME, puzzle: "" },
    fault: `This link is damaged: ${why}. Ask for it again, or type the puzzle below.`,
  });
  const address = { ...HOME, view: "" };
  for (const part of hash.slice(1).split("&")) {
    const [, name, value = ""] = /^(\w+)=(.*)$/.exec(part) ?? [];
    if (name === "puzzle") {
      try {
        address.puzzle = decodeURIComponent(value);
      } catch {
        return damaged("its puzzle is garbled or cut short");
      }
    } else if (name === "base" || name === "zeros" || name === "search" || name === "view") {
      if (!CHOICES[name].includes(value)) return damaged(`its value for “${name}” makes no sense`);
      address[name] = value;
    } else {
      return damaged("it has a part that this page does not know");
    }
  }
  return address.view ? { address } : damaged("its end is missing");
}

/**
 * The puzzle, as the engine takes it.
 * @param {Address} address
 * @returns {import("../wasm/solver.js").Source}
 */
export function sourceOf(address) {
  return { text: address.puzzle, rules: unusual(address, ["base", "zeros"]) };
}

/**
 * Why the engine is not asked about a text, if it is not.
 * @param {Address} address
 */
export function obstacle({ puzzle }) {
  if (puzzle.trim() === "") return "Type a puzzle, or pick one from the gallery";
  return puzzle.length > MAX_LENGTH ? "The text is too long for this page" : undefined;
}

/**
 * Those of the named parts that are not at their defaults, with their values.
 * @param {Address} address
 * @param {(keyof Address)[]} names
 * @returns {[string, string][]}
 */
function unusual(address, names) {
  return names.filter((name) => address[name] !== HOME[name]).map((name) => [name, address[name]]);
}
