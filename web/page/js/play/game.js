// A player's moves in one puzzle, which outlast a reload.

import { recall, remember } from "../store.js";

/** @import { Digits } from "../board.js" */

/** @typedef {[variable: number, digit: number | null][]} Move */
/** @typedef {{ puzzle: string, moves: Move[], hints: number }} Saved */

/** Older games than these are forgotten. */
const MAX_SAVED = 100;

export class Game {
  /** @type {Saved} */
  #saved;
  #variables;

  /** @param {import("../../wasm/tutor.js").Reading} reading */
  constructor({ text, letters, unknowns }) {
    this.#variables = letters.length + unknowns;
    this.#saved = savedGames().find(({ puzzle }) => puzzle === text) ?? { puzzle: text, moves: [], hints: 0 };
  }

  /** @returns {Digits} */
  get digits() {
    const latest = new Map(this.#saved.moves.flat());
    return Array.from({ length: this.#variables }, (_, variable) => latest.get(variable) ?? undefined);
  }

  get hints() {
    return this.#saved.hints;
  }

  get canUndo() {
    return this.#saved.moves.length > 0;
  }

  /**
   * Changes to these digits, as one move.
   * @param {Digits} digits
   */
  move(digits) {
    /** @type {Move} */
    const move = this.digits.flatMap((old, at) => (old === digits[at] ? [] : [[at, digits[at] ?? null]]));
    if (move.length > 0) this.#saved.moves.push(move);
    this.#save();
  }

  undo() {
    this.#saved.moves.pop();
    this.#save();
  }

  restart() {
    this.#saved.hints = 0;
    this.move([]);
  }

  noteHint() {
    this.#saved.hints += 1;
    this.#save();
  }

  #save() {
    const others = savedGames().filter(({ puzzle }) => puzzle !== this.#saved.puzzle);
    remember("games", [this.#saved, ...others].slice(0, MAX_SAVED));
  }
}

function savedGames() {
  return recall("games", /** @type {Saved[]} */ ([]));
}
