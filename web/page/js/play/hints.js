// Hints, in three strengths.

import { find, make, remark } from "../dom.js";
import { stepItem } from "../steps.js";
import { Task } from "../task.js";

/** @import { Advice, Attempt } from "../../wasm/tutor.js" */

const buttons = [...find("strengths", HTMLElement).querySelectorAll("button")];
const place = find("hint", HTMLElement);

export class Hints {
  #task = new Task("tutor", "hint-task", "Thinking");
  /** The hint for the digits on the board, once it has been asked for. @type {Advice | undefined} */
  #advice;
  #board;
  #player;

  /**
   * @param {import("../board.js").Board} board
   * @param {{ attempt(): Attempt | undefined, onNewHint(): void, onDigits(digits: Attempt["digits"]): void }} player
   */
  constructor(board, player) {
    this.#board = board;
    this.#player = player;
    for (const [strength, button] of buttons.entries()) button.onclick = () => this.#give(strength);
  }

  clear() {
    this.#task.cancel();
    this.#advice = undefined;
    this.#board.light("lit", []);
    place.replaceChildren();
    for (const button of buttons) button.ariaPressed = "false";
  }

  /** @param {number} strength */
  async #give(strength) {
    const advice = this.#advice ?? (await this.#ask());
    if (!advice) return;
    const isStrongest = strength === buttons.length - 1;
    if (isStrongest && !advice.mistake) this.#player.onDigits(advice.digits);
    for (const [at, button] of buttons.entries()) button.ariaPressed = String(at === strength);
    this.#board.light("lit", advice.focuses[strength] ?? []);
    const steps = make("ol", { className: "steps" }, ...advice.lines.map((line) => stepItem(line, make("div"))));
    const why = isStrongest && advice.lines.length > 0 ? [make("details", {}, make("summary", {}, "Why?"), steps)] : [];
    place.replaceChildren(remark("doubt", advice.texts[strength] ?? "", ...why));
    // Where all cannot be in view, the later of these wins.
    this.#board.element.scrollIntoView({ block: "nearest" });
    place.scrollIntoView({ block: "nearest" });
    this.#board.showLit();
  }

  async #ask() {
    const attempt = this.#player.attempt();
    const outcome = attempt && (await this.#task.run("advise", [attempt]));
    if (outcome?.end !== "done") return undefined;
    this.#player.onNewHint();
    this.#advice = outcome.value;
    return outcome.value;
  }
}
