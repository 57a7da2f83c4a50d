// Play: the player fills in digits, and the engine says what is wrong with them.

import { obstacle, sourceOf } from "../address.js";
import { Board } from "../board.js";
import { find, make, offer, remark } from "../dom.js";
import { Task } from "../task.js";
import { counted, numeral } from "../wording.js";
import { cancelAnother, fetchAnother } from "./another.js";
import { Cursor } from "./cursor.js";
import { Game, watchGames } from "./game.js";
import { Hints } from "./hints.js";
import { drawKeypad, labelKeypad } from "./keypad.js";

/** @import { Deal, Review, Source } from "../../wasm/tutor.js" */

const MAX_SLIPS_LISTED = 3;

const stage = find("play", HTMLElement);
const standing = find("standing", HTMLElement);
const slips = find("slips", HTMLElement);
const [erase, undo, restart] = [find("erase", HTMLElement), find("undo", HTMLElement), find("restart", HTMLElement)];

const task = new Task("tutor", "play-task", "Getting ready");
const board = new Board("play-board", { isPlayed: true });
const cursor = new Cursor(board);
const hints = new Hints(board, {
  attempt: () => table && { source: table.source, digits: table.game.digits },
  onNewHint() {
    if (stage.dataset.game === "open") table?.game.noteHint();
  },
  onDigits: (digits) => change((game) => game.move(digits)),
});

/** @type {(Deal & { source: Source, game: Game }) | undefined} */
let table;

/** @param {import("../address.js").Address} address */
export async function show(address) {
  leave();
  const source = sourceOf(address);
  const outcome = obstacle(address) ? undefined : await task.run("deal", [source]);
  const deal = outcome?.end === "done" ? outcome.value : undefined;
  board.draw(deal?.reading);
  slips.replaceChildren();
  find("play-rules", HTMLElement).textContent = deal ? smallPrint(deal) : "";
  if (!deal || board.tiles.length === 0)
    return announce("none", "Nothing to play: mend this under Solve, or take another");
  table = { ...deal, source, game: new Game(deal.reading) };
  drawKeypad(deal.digits, enter);
  cursor.reset();
  change(() => {});
}

export function leave() {
  table = undefined;
  task.cancel();
  hints.clear();
  cancelAnother();
}

/** @param {Deal} deal */
function smallPrint({ rules, digits, solutions, has_objective }) {
  const highest = digits.at(-1) ?? 0;
  const numerals =
    highest === 10 ? "The digit 10 is written A." : `The digits 10 to ${highest} are written A to ${numeral(highest)}.`;
  const several = has_objective
    ? "There is more than one way to do that."
    : "It has several solutions, and any will do.";
  const count = { 0: "This puzzle has no solution.", 2: several }[solutions ?? 1];
  return [rules, highest >= 10 && numerals, count].filter(Boolean).join(" ");
}

/** @param {number | undefined} digit */
function enter(digit) {
  const { variable } = cursor;
  if (variable !== undefined) change((game) => game.move(game.digits.with(variable, digit)));
}

/** @param {(game: Game) => void} action */
async function change(action) {
  if (!table) return;
  const { game, source, reading } = table;
  action(game);
  const { digits } = game;
  hints.clear();
  board.fill(digits);
  labelKeypad(reading.letters, digits);
  const isBegun = digits.some((digit) => digit !== undefined);
  offer(erase, isBegun);
  offer(restart, isBegun);
  offer(undo, game.canUndo);
  const outcome = await task.run("review", [{ source, digits }]);
  if (outcome.end === "done") judge(game, outcome.value);
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function judge(game, review) {
  const places = review.slips.map(({ focus }) => focus);
  board.light("wrong", places);
  slips.replaceChildren(...review.slips.slice(0, MAX_SLIPS_LISTED).map(({ text }) => remark("bad", text)));
  const left = game.digits.filter((digit) => digit === undefined).length;
  if (review.standing === "solved") {
    announce("solved", game.hints > 0 ? `Solved, with ${counted(game.hints, "hint")}!` : "Solved, with no hints!");
    slips.append(make("button", { type: "button", className: "primary", onclick: fetchAnother }, "Play the next one"));
  } else if (review.standing === "not-best") {
    announce("open", "It works, but is not the best");
  } else {
    announce("open", left > 0 ? `${counted(left, "digit")} to find` : "Not right yet");
  }
}

/**
 * @param {"none" | "open" | "solved"} game
 * @param {string} text
 */
function announce(game, text) {
  stage.dataset.game = game;
  standing.dataset.tone = { none: "faint", open: "plain", solved: "good" }[game];
  standing.textContent = text;
}

watchGames(() => {
  if (table && String(table.game.digits) !== String(board.digits)) change(() => {});
});
erase.onclick = () => enter(undefined);
undo.onclick = () => change((game) => game.undo());
restart.onclick = () => change((game) => game.restart());

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!table || target instanceof HTMLSelectElement || event.altKey) return;
  const digit = key.length === 1 ? Number.parseInt(key, table.reading.base) : Number.NaN;
  if (event.ctrlKey || event.metaKey) {
    if (key.toLowerCase() === "z" && !event.shiftKey) undo.click();
  } else if (cursor.step(key)) {
    event.preventDefault();
  } else if (key === "Backspace" || key === "Delete") {
    enter(undefined);
  } else if (Number.isNaN(digit)) {
    cursor.goTo(key);
  } else {
    enter(digit);
  }
});
