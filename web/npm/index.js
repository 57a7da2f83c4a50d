// The npm package. It passes options to the engine and results back, both as JSON. `types.d.ts` documents it.

import load, { explain_json, generate_json, hint_json, solve_json } from "./wasm/tutor.js";

/** @import * as Verbal from "./types.js" */

/** @type {Promise<unknown> | undefined} */
let loading;

export class ParseError extends Error {
  name = "ParseError";

  /** @param {{ message: string, line: number, column: number }} fault */
  constructor({ message, line, column }) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** @type {typeof Verbal.solve} */
export async function solve(/** @type {string} */ puzzle, options = {}) {
  const result = await call(solve_json, puzzle, options);
  // Only the timeout cancels a search.
  return result.stopped === "cancelled" ? { ...result, stopped: "timeout" } : result;
}

/** @type {typeof Verbal.explain} */
export async function explain(puzzle, options = {}) {
  return call(explain_json, puzzle, options);
}

/** @type {typeof Verbal.hint} */
export async function hint(puzzle, options = {}) {
  return call(hint_json, puzzle, options);
}

/** @type {typeof Verbal.generate} */
export async function generate(words, { shuffle, onWarning, ...options } = {}) {
  const seed = options.seed ?? (shuffle ? Math.floor(Math.random() * 2 ** 32) : undefined);
  const text = Array.isArray(words) ? words.join("\n") : words;
  const { puzzles, warnings } = await call(generate_json, text, { ...options, seed });
  for (const warning of warnings) onWarning?.(warning);
  return puzzles;
}

/**
 * @param {(text: string, options: string) => string} engine
 * @param {unknown} text
 * @param {object} options
 */
async function call(engine, text, options) {
  if (typeof text !== "string") throw new TypeError("the first argument must be the text of a puzzle, or words");
  await loadOnce();
  const result = JSON.parse(engine(text, toJson(options)));
  if (result.error) throw new ParseError(result.error);
  return result;
}

/** Calls that start together share one download. If it fails, the next call tries again. */
function loadOnce() {
  loading ??= load({ module_or_path: new URL("wasm/tutor_bg.wasm", import.meta.url) }).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * The engine has `caseSensitive` as `case_sensitive`. JSON would have a `Map` as empty, and `Infinity` and `NaN` as nothing.
 * @param {object} options
 */
function toJson(options) {
  const rename = (/** @type {string} */ name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  const renamed = Object.fromEntries(Object.entries(options).map(([name, value]) => [rename(name), value]));
  return JSON.stringify(renamed, (_, value) => {
    if (value instanceof Map) return Object.fromEntries(value);
    if (value === Infinity) return Number.MAX_SAFE_INTEGER;
    return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  });
}
