// The puzzles that have been made, and their ticks. They are stored, and all tabs share them.

import { recall, revise, watch } from "../store.js";

/** @import { Made } from "../../wasm/tutor.js" */

/**
 * An entry is *earlier* if it had no tick when a later round of puzzles began.
 * @typedef {Made & { isPicked?: boolean, isEarlier?: boolean }} Entry
 */

const KEY = "made";
/** Ten rounds' worth. Beyond that, the oldest are dropped. */
const MAX_EARLIER = 120;

let onOwnChange = () => {};

/** @returns {Entry[]} From the oldest. */
export function entries() {
  /** @type {Entry[]} */
  const stored = recall(KEY, []);
  // A puzzle that is stored twice, as when two tabs make it at once, counts once.
  /** @type {Map<string, Entry>} */
  const byText = new Map();
  for (const entry of stored) {
    if (!byText.get(entry.text)?.isPicked) byText.set(entry.text, entry);
  }
  return [...byText.values()];
}

/** The texts of the puzzles that are ticked. */
export function picked() {
  return entries().flatMap(({ isPicked, text }) => (isPicked ? text : []));
}

/** @param {{ here: () => void, elsewhere: () => void }} listeners For changes in this tab, and in others. */
export function onChange({ here, elsewhere }) {
  onOwnChange = here;
  watch(KEY, elsewhere);
}

/** Puts away the puzzles that have no tick. */
export function startRound() {
  change((all) => {
    const dropped = all.filter(({ isPicked }) => !isPicked).slice(0, -MAX_EARLIER);
    return all.filter((entry) => !dropped.includes(entry)).map((entry) => ({ ...entry, isEarlier: !entry.isPicked }));
  });
}

/** @param {Made} puzzle */
export function add(puzzle) {
  change((all) => [...all, puzzle]);
}

/**
 * @param {string[]} texts
 * @param {boolean} isPicked
 */
export function pick(texts, isPicked) {
  change((all) => all.map((entry) => (texts.includes(entry.text) ? { ...entry, isPicked } : entry)));
}

/** @param {(all: Entry[]) => Entry[]} edit */
function change(edit) {
  revise(KEY, [], edit);
  onOwnChange();
}
