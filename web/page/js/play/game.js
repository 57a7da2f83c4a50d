// A player's moves in one puzzle, which outlast a reload. They are read afresh each time, since another tab may play too.

import { recall, revise, watch } from "../store.js";

/** @import { Digits } from "../board.js" */

/** @typedef {[variable: number, digit: number | null][]} Move */

/**
 * @typedef {object} Saved
 * @property {string} puzzle
 * @property {Move[]} moves
 * @property {number} hints Those taken since the last fresh start.
 * @property {Restart[]} [restarts] What Undo must bring back with the digits.
 */

/** @typedef {{ movesBefore: number, hints: number }} Restart */

const KEY = "games";
/** @type {Saved[]} */
const NO_GAMES = [];
/** Older games than these are forgotten. */
const MAX_SAVED = 100;

export class Game {
  #puzzle;
  #variables;

  /** @param {import("../../wasm/tutor.js").Reading} reading */
  constructor({ text, letters, unknowns }) {
    this.#puzzle = text;
    this.#variables = letters.length + unknowns;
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
    const move = this.#moveTo(digits);
    if (move.length > 0) this.#edit((saved) => saved.moves.push(move));
  }

  undo() {
    this.#edit((saved) => {
      saved.moves.pop();
      const restart = saved.restarts?.at(-1);
      if (restart?.movesBefore !== saved.moves.length) return;
      saved.hints += restart.hints;
      saved.restarts?.pop();
    });
  }

  restart() {
    const move = this.#moveTo([]);
    if (move.length === 0) return;
    this.#edit((saved) => {
      saved.restarts = [...(saved.restarts ?? []), { movesBefore: saved.moves.length, hints: saved.hints }];
      saved.hints = 0;
      saved.moves.push(move);
    });
  }

  noteHint() {
    this.#edit((saved) => {
      saved.hints += 1;
    });
  }

  /** @returns {Saved} */
  get #saved() {
    const saved = recall(KEY, NO_GAMES).find(({ puzzle }) => puzzle === this.#puzzle);
    return saved ?? { puzzle: this.#puzzle, moves: [], hints: 0 };
  }

  /**
   * @param {Digits} digits
   * @returns {Move}
   */
  #moveTo(digits) {
    return this.digits.flatMap((old, at) => (old === digits[at] ? [] : [[at, digits[at] ?? null]]));
  }

  /** @param {(saved: Saved) => void} change */
  #edit(change) {
    const saved = this.#saved;
    change(saved);
    const isOther = (/** @type {Saved} */ { puzzle }) => puzzle !== this.#puzzle;
    revise(KEY, NO_GAMES, (games) => [saved, ...games.filter(isOther)].slice(0, MAX_SAVED));
  }
}

/** @param {() => void} onChange */
export function watchGames(onChange) {
  watch(KEY, onChange);
}
