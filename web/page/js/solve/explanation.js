// The explanation, which unfolds a step at a time and shows each on the board.

import { find, make, offer } from "../dom.js";
import { stepItem } from "../steps.js";
import { Task } from "../task.js";

/** @import { Argument, Source } from "../../wasm/tutor.js" */

const offers = find("offers", HTMLElement);
const explain = find("explain", HTMLElement);
const panel = find("argument", HTMLElement);
const list = find("steps", HTMLElement);
const summary = find("summary", HTMLElement);
const previous = find("previous-step", HTMLElement);
const next = find("next-step", HTMLElement);
const all = find("all-steps", HTMLElement);

export class Explanation {
  #task = new Task("tutor", "explain-task", "Finding the argument");
  /** @type {Source} */
  #source = { text: "", rules: [] };
  /** @type {Argument | undefined} */
  #argument;
  #current = 0;
  #board;
  #onClose;

  /**
   * @param {import("../board.js").Board} board
   * @param {() => void} onClose
   */
  constructor(board, onClose) {
    this.#board = board;
    this.#onClose = onClose;
    explain.onclick = () => this.#open();
    previous.onclick = () => this.#go(this.#current - 1);
    next.onclick = () => this.#go(this.#current + 1);
    all.onclick = () => this.#go(Infinity);
    find("close-argument", HTMLElement).onclick = () => {
      this.close();
      explain.focus();
    };
    panel.onkeydown = (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (move && !event.altKey && !event.metaKey) this.#go(this.#current + move);
    };
  }

  get isOpen() {
    return this.#argument !== undefined;
  }

  /** @param {Source} source */
  reset(source) {
    this.#source = source;
    this.close();
  }

  /** @param {boolean} isPossible */
  offer(isPossible) {
    offers.hidden = !isPossible;
  }

  close() {
    this.#task.cancel();
    this.#argument = undefined;
    panel.hidden = true;
    for (const tone of /** @type {const} */ (["lit", "wrong"])) this.#board.light(tone, []);
    this.#onClose();
  }

  async #open() {
    const outcome = await this.#task.run("explain", [this.#source]);
    if (outcome.end !== "done") return;
    this.#argument = outcome.value;
    find("grade", HTMLElement).textContent = outcome.value.grade ?? "";
    list.replaceChildren();
    panel.hidden = false;
    next.focus({ preventScroll: true });
    this.#go(0);
  }

  /** @param {number} wanted */
  #go(wanted) {
    if (!this.#argument) return;
    const { lines } = this.#argument;
    this.#current = Math.max(0, Math.min(wanted, lines.length - 1));
    for (const line of lines.slice(list.children.length, this.#current + 1)) {
      const at = list.children.length;
      list.append(stepItem(line, make("button", { type: "button", tabIndex: -1, onclick: () => this.#go(at) })));
    }
    for (const [at, item] of [...list.children].entries()) item.ariaCurrent = at === this.#current ? "step" : null;
    const isUnfolded = list.children.length === lines.length;
    summary.textContent = isUnfolded ? this.#argument.summary : "";
    offer(previous, this.#current > 0);
    offer(next, this.#current < lines.length - 1);
    offer(all, !isUnfolded);

    const line = lines[this.#current];
    this.#board.fill(line?.digits ?? []);
    this.#board.light("lit", line && !line.contradiction ? [line.focus] : []);
    this.#board.light("wrong", line?.contradiction ? [line.focus] : []);
    this.#board.showLit();
    const isLast = this.#current >= lines.length - 1;
    (isLast ? summary : list.children[this.#current])?.scrollIntoView({ block: "nearest" });
  }
}
