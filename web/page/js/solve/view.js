// Solve: the puzzle as read, its verdict and its first solutions.

import { link, obstacle, sourceOf } from "../address.js";
import { Board } from "../board.js";
import { find, make } from "../dom.js";
import * as editor from "../editor.js";
import { Task } from "../task.js";
import { counted } from "../wording.js";
import { Explanation } from "./explanation.js";
import { findingsOf, nearMissOf, verdictOf } from "./verdict.js";

/** @import { Address } from "../address.js" */
/** @import { Answer, Reading } from "../../wasm/solver.js" */
/** @import { Result } from "./verdict.js" */

const stage = find("solve", HTMLElement);
const verdict = find("verdict", HTMLElement);
const findings = find("findings", HTMLElement);
const nearMiss = find("near-miss", HTMLElement);
const answers = find("answers", HTMLElement);
const readAs = find("read-as", HTMLElement);

const task = new Task("solver", "solve-task", "Searching");
const board = new Board("solve-board", { isPlayed: false });
const explanation = new Explanation(board, () => choose(chosen));

/** What is on show, which lags behind the text until the search is over or has proved slow. @type {Result} */
let shown = { state: "refused", answers: [] };
/** @type {Reading | undefined} */
let drawn;
let chosen = 0;

/** @param {Address} address */
export async function show(address) {
  find("try", HTMLAnchorElement).href = link({ ...address, view: "play" });
  explanation.reset(sourceOf(address));
  const notice = obstacle(address);
  if (notice) {
    task.cancel();
    return render({ state: "refused", answers: [], notice });
  }
  /** @type {Result} */
  const result = { state: "searching", answers: [] };
  const outcome = await task.run("solve", [sourceOf(address)], {
    onSlow: () => render(result),
    onNote(note) {
      if (note.note === "progress") {
        result.found = note.progress.found;
        return;
      }
      editor.annotate(address, note);
      if (note.note === "read") result.reading = note.reading;
      if (note.note === "found") result.answers.push(note.answer);
      if (shown === result) render(result);
    },
  });
  result.state = outcome.end === "done" && !outcome.value ? "refused" : outcome.end;
  if (outcome.end === "done") result.tally = outcome.value;
  render(result);
  if (result.tally?.count !== "0") return;
  // This is a call of its own, so that the verdict never waits for it.
  const nearby = await task.run("near_miss", [sourceOf(address)]);
  if (nearby.end === "done") result.nearMiss = nearby.value;
  nearMiss.replaceChildren(...nearMissOf(result));
}

export function leave() {
  task.cancel();
  explanation.close();
}

/** @param {Result} result */
function render(result) {
  const { reading } = result;
  if (shown !== result) chosen = 0;
  shown = result;
  const { text, tone } = verdictOf(result);
  verdict.textContent = text;
  verdict.dataset.tone = tone;
  // While a puzzle is half typed, the last one that made sense stays, faded.
  stage.classList.toggle("stale", !reading);
  if (drawn !== reading && (reading || result.notice)) {
    drawn = reading;
    board.draw(reading);
  }
  explanation.offer(reading !== undefined);
  nearMiss.replaceChildren(...nearMissOf(result));
  readAs.replaceChildren(...(reading ? caption(reading) : []));
  answers.replaceChildren(...(result.answers.length > 1 ? result.answers.map(card) : []));
  const isMore = result.answers.length > 1 && BigInt(result.tally?.count ?? 0) > result.answers.length;
  if (isMore) answers.append(make("span", {}, `These are the first ${counted(result.answers.length, "solution")}.`));
  choose(chosen);
}

/**
 * A layout is not repeated, since the board shows it as it was read.
 * @param {Reading} reading
 */
function caption({ text, rules }) {
  const isOnTheBoard = text.includes("\n") && !board.element.hidden;
  if (isOnTheBoard) return rules ? ["With ", make("code", {}, rules)] : [];
  return ["Read as ", make("code", {}, text)];
}

/**
 * @param {Answer} answer
 * @param {number} index
 */
function card({ drawing }, index) {
  const onclick = () => {
    chosen = index;
    explanation.close();
  };
  return make("button", { type: "button", onclick }, make("pre", {}, drawing));
}

/**
 * One for each variable of the picture.
 * @param {Answer} answer
 */
function digitsOf({ solution }) {
  return [...solution.digits.values(), ...(solution.unknowns ?? [])];
}

/** @param {number} index */
function choose(index) {
  const answer = shown.answers[index];
  for (const [at, button] of answers.querySelectorAll("button").entries()) button.ariaPressed = String(at === index);
  if (!explanation.isOpen) board.fill(answer ? digitsOf(answer) : []);
  const isUndrawn = board.element.hidden && shown.answers.length === 1;
  findings.replaceChildren(...findingsOf(shown, answer), ...(isUndrawn ? [make("p", {}, answer?.drawing ?? "")] : []));
}
