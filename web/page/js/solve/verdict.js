// What a search came to, in words.

import { HOME, link } from "../address.js";
import { make } from "../dom.js";
import { counted } from "../wording.js";

/** @import { Answer, Finding, NearMiss, Reading, Tally } from "../../wasm/solver.js" */

/**
 * @typedef {object} Result
 * @property {"searching" | "done" | "stopped" | "failed" | "refused"} state
 * @property {Answer[]} answers
 * @property {Reading} [reading]
 * @property {number} [found] How many solutions an unfinished count has come to.
 * @property {Tally} [tally]
 * @property {NearMiss} [nearMiss]
 * @property {string} [notice] Why the text was not even read.
 */

/**
 * @param {Result} result
 * @returns {{ text: string, tone: "good" | "bad" | "plain" | "faint" }}
 */
export function verdictOf({ state, answers, reading, found = 0, tally, notice }) {
  if (tally) {
    const count = BigInt(tally.count);
    if (count === 0n) return { text: "No solution", tone: "bad" };
    return count === 1n
      ? { text: "Unique solution", tone: "good" }
      : { text: counted(count, "solution"), tone: "plain" };
  }
  const known = Math.max(found, answers.length);
  const soFar = known > 0 ? `at least ${counted(known, "solution")}` : "no verdict";
  const text = {
    searching: reading ? `So far, ${soFar}` : "Getting ready…",
    stopped: `Stopped, with ${soFar}`,
    failed: "No verdict",
    refused: notice ?? "Not a puzzle yet",
    done: "",
  }[state];
  return { text, tone: "faint" };
}

/**
 * What may have been meant by a puzzle with no solution, and a link to that.
 * @param {Result} result
 */
export function nearMissOf({ nearMiss }) {
  if (!nearMiss) return [];
  const { message, puzzle } = nearMiss;
  // The puzzle's text has all its rules, so the controls go back to the defaults.
  const offer = make("a", { href: link({ ...HOME, puzzle }) }, "Solve that puzzle");
  return [make(message.includes("\n") ? "pre" : "p", {}, message), make("p", {}, offer)];
}

/**
 * The answers to the puzzle's own questions.
 * @param {Result} result
 * @param {Answer | undefined} answer
 */
export function findingsOf({ reading, tally }, answer) {
  if (!answer) return [];
  const inDecimal = reading?.base === 10 ? "" : ", in decimal";
  const values = (/** @type {Finding} */ { expression, values, more }) => {
    const list = values.join(", ") + (more ? " and more" : "");
    return values.length === 0 ? `${expression} has no value` : `${expression} = ${list}${inDecimal}`;
  };
  const findings = [
    tally?.best && `At best, ${values(tally.best)}`,
    tally?.sought && values(tally.sought),
    answer.solution.key && `Key: ${answer.solution.key}`,
    answer.solution.decoded && `Decoded: ${answer.solution.decoded}`,
  ];
  return findings.flatMap((finding) => (finding ? make("p", {}, finding) : []));
}
