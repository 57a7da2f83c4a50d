// Shows the cells of a puzzle's drawing. The library lays them out; this only gives each an element.

import { find, make } from "./dom.js";
import { numeral } from "./wording.js";

/** @import { Reading, Square } from "../wasm/solver.js" */
/** @import { Focus } from "../wasm/tutor.js" */

/** @typedef {(number | undefined)[]} Digits */

/**
 * @typedef {object} Tile
 * @property {HTMLElement} element
 * @property {number} variable
 * @property {string} name A letter, or `?1` for the first unknown digit.
 * @property {number} row From 1 at the top.
 * @property {number | undefined} column From 1 at the right. A side condition has none.
 */

/** Sizes, in cells. */
const GAP = 0.25;
const ROW = 1.2;
const RULE = 0.2;

export class Board {
  /** @type {Tile[]} */
  tiles = [];
  /** Those on show. @type {Digits} */
  digits = [];
  /** @type {Reading | undefined} */
  #reading;
  #grid = make("div");
  #isPlayed;

  /**
   * @param {string} id
   * @param {{ isPlayed: boolean }} use
   */
  constructor(id, { isPlayed }) {
    this.element = Object.assign(find(id, HTMLElement), { className: "board", role: isPlayed ? "group" : "img" });
    this.#isPlayed = isPlayed;
    this.draw(undefined);
  }

  /** @param {Reading | undefined} reading */
  draw(reading) {
    const { rows = [], lines = [] } = reading?.picture ?? {};
    this.#reading = reading;
    this.tiles = [];
    this.#grid = this.#columns(rows);
    const below = lines.map((line, at) => this.#line(line, rows.length + at + 1));
    this.element.replaceChildren(...(rows.length > 0 ? [this.#grid] : []), ...below);
    const lengths = lines.map((line) => line.reduce((sum, { kind }) => sum + (kind === "place" ? 1 : GAP), 0));
    this.element.style.setProperty("--longest", String(Math.max(1, ...lengths)));
    this.element.hidden = !this.element.hasChildNodes();
    this.fill([]);
  }

  /** @param {Digits} digits */
  fill(digits) {
    this.digits = digits;
    for (const { element, variable, name, row, column } of this.tiles) {
      const digit = digits[variable];
      const shown = digit === undefined ? "" : numeral(digit);
      element.classList.toggle("filled", shown !== "");
      element.replaceChildren(make("span", {}, name), make("b", {}, shown));
      const where = column ? `row ${row}, column ${column}` : "in a condition";
      if (this.#isPlayed) element.ariaLabel = `${name} ${shown ? `is ${shown}` : "is empty"}, ${where}`;
    }
    const filled = digits.flatMap((digit, at) => (digit === undefined ? [] : `${this.nameOf(at)} = ${numeral(digit)}`));
    this.element.ariaLabel = [this.#reading?.text, ...(this.#isPlayed ? [] : filled)].join(", ");
  }

  /**
   * Lights these parts in one tone, and puts out the others of that tone.
   * @param {"lit" | "wrong"} tone
   * @param {Focus[]} focuses
   */
  light(tone, focuses) {
    for (const { element, variable, column } of this.tiles) {
      const isIn = (/** @type {Focus} */ { columns, variables }) =>
        variables.includes(variable) && (columns.length === 0 || columns.includes(column ?? 0));
      element.classList.toggle(tone, focuses.some(isIn));
    }
    for (const band of this.#grid.querySelectorAll(`.band.${tone}`)) band.remove();
    const width = this.#reading?.picture.rows[0]?.length ?? 0;
    for (const column of new Set(focuses.flatMap(({ columns }) => columns))) {
      const band = make("div", { className: `band ${tone}`, ariaHidden: "true" }, String(column));
      band.style.gridColumn = String(width + 1 - column);
      if (column <= width) this.#grid.prepend(band);
    }
  }

  /** @param {number} variable */
  nameOf(variable) {
    const letters = this.#reading?.letters ?? [];
    return letters[variable] ?? `?${variable - letters.length + 1}`;
  }

  /** @param {Square[][]} rows */
  #columns(rows) {
    const isEmpty = (/** @type {Square | undefined} */ square) => square?.kind === "blank" || square?.kind === "rule";
    const widths = rows[0]?.map((_, at) => (rows.every((row) => isEmpty(row[at])) ? GAP : 1)) ?? [];
    const heights = rows.map((row) => (row.every(isEmpty) ? RULE : ROW));
    const grid = make("div", { className: "columns" });
    for (const [sizes, tracks, total] of /** @type {const} */ ([
      [widths, "grid-template-columns", "--across"],
      [heights, "grid-template-rows", "--down"],
    ])) {
      grid.style.setProperty(tracks, sizes.map((size) => `${size}em`).join(" "));
      grid.style.setProperty(total, String(sizes.reduce((sum, size) => sum + size, 0)));
    }
    let row = 0;
    for (const [down, squares] of rows.entries()) {
      if (heights[down] === ROW) row += 1;
      for (const [across, square] of squares.entries()) {
        if (square.kind === "blank") continue;
        const cell = this.#cell(square, row, squares.length - across);
        cell.style.gridArea = `${down + 1} / ${across + 1}`;
        grid.append(cell);
      }
    }
    return grid;
  }

  /**
   * @param {Square[]} squares
   * @param {number} row
   */
  #line(squares, row) {
    const line = make("div", { className: "line" }, make("div"));
    for (const square of squares) {
      if (square.kind === "blank") line.append(make("div"));
      else line.lastElementChild?.append(this.#cell(square, row, undefined));
    }
    return line;
  }

  /**
   * @param {Square} square
   * @param {number} row
   * @param {number | undefined} column
   */
  #cell(square, row, column) {
    if (square.kind !== "place") {
      const text = "text" in square ? square.text.replace("-", "−").replace("*", "×") : "";
      const isBracket = column !== undefined && /[)√∛]/.test(text);
      return make("span", { className: isBracket ? "bracket" : square.kind }, make("span", {}, text));
    }
    const { variable } = square;
    const element = this.#isPlayed ? make("button", { type: "button", tabIndex: -1 }) : make("span");
    element.className = variable < (this.#reading?.letters.length ?? 0) ? "tile" : "tile unknown";
    this.tiles.push({ element, variable, name: this.nameOf(variable), row, column });
    return element;
  }
}
