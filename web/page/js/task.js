// A call into the engine as the user sees it: progress and a Stop button if it is slow, and a message if it fails.

import { find, make, remark } from "./dom.js";
import { Engine } from "./engine.js";
import { sentence } from "./wording.js";

/** @import { Modules, Note } from "./engine.js" */

/**
 * @template Export
 * @typedef {Export extends (...values: infer Values) => unknown ? Values : never} ValuesOf
 */

/**
 * @template Export
 * @typedef {Export extends (...values: never[]) => infer Value ? Value : never} ResultOf
 */

/**
 * @template Value
 * @typedef {{ end: "done", value: Value } | { end: "stopped" | "failed" }} Outcome
 */

/** A quicker call shows no progress, which would only flicker. */
const SLOW_MS = 200;

const compact = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

/** @template {keyof Modules} Module */
export class Task {
  #engine;
  #place;
  #doing;
  #slowTimer = 0;

  /**
   * @param {Module} module
   * @param {string} id The element that shows it.
   * @param {string} doing
   */
  constructor(module, id, doing) {
    this.#engine = new Engine(module);
    this.#place = find(id, HTMLElement);
    this.#place.className = "task";
    this.#doing = doing;
  }

  /**
   * Replaces any call that is under way, whose promise is then never settled.
   * @template {keyof Modules[Module] & string} Name
   * @param {Name} name
   * @param {ValuesOf<Modules[Module][Name]>} values
   * @param {{ onNote?: (note: Note) => void, onSlow?: () => void }} listeners
   * @returns {Promise<Outcome<ResultOf<Modules[Module][Name]>>>}
   */
  run(name, values, { onNote, onSlow } = {}) {
    this.#clear();
    return new Promise((resolve) => {
      const bar = make("progress", { ariaLabel: this.#doing });
      const text = make("span", {}, `${this.#doing}…`);
      const stop = () => {
        this.cancel();
        resolve({ end: "stopped" });
      };
      this.#slowTimer = setTimeout(() => {
        this.#place.append(make("div", {}, text, bar), make("button", { type: "button", onclick: stop }, "Stop"));
        onSlow?.();
      }, SLOW_MS);
      this.#engine.want({
        name,
        values,
        onNote: (note) => {
          onNote?.(note);
          if (note.note !== "progress") return;
          const { tried, found, share } = note.progress;
          const finds = found > 0 ? `, ${compact.format(found)} found` : "";
          text.textContent = `${this.#doing}… ${compact.format(tried)} tried${finds}`;
          if (share > 0) bar.value = share;
        },
        onEnd: ({ value, error }) => {
          this.#clear();
          if (error === undefined) {
            resolve({ end: "done", value: /** @type {ResultOf<Modules[Module][Name]>} */ (value) });
          } else {
            this.complain(error);
            resolve({ end: "failed" });
          }
        },
      });
    });
  }

  cancel() {
    this.#clear();
    this.#engine.want(undefined);
  }

  /** @param {string} message */
  complain(message) {
    this.#place.replaceChildren(Object.assign(remark("bad", sentence(message)), { role: "alert" }));
  }

  #clear() {
    clearTimeout(this.#slowTimer);
    // The focus would be lost with the Stop button, so the part of the page around it takes over.
    const around = this.#place.closest("section, form");
    if (around instanceof HTMLElement && this.#place.contains(document.activeElement)) {
      around.tabIndex = -1;
      around.focus({ preventScroll: true });
    }
    this.#place.replaceChildren();
  }
}
