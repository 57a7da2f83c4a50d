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
const GAP = 0.15;
const SIGN = 0.7;
const LINE_SIGN = 0.25;
const ROW = 1.2;
const RULE = 0.2;
/** A line of more cells than this is set small, as it would fill several screens of a phone. */
const LONG_LINE = 60;

export class Board {
  /** @type {Tile[]} */
  tiles = [];
  /** Those on show. @type {Digits} */
  digits = [];
  /** @type {Reading | undefined} */
  #reading;
  #grid = make("div");
  /** The elements of each row of the picture and then each line, by position. @type {HTMLElement[][]} */
  #cells = [];
  /** The note changes the board's size, which an observer of sizes may not do at once. */
  #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#noteOverflow()));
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
    this.#cells = [];
    this.#grid = this.#columns(rows);
    const below = lines.map((line, at) => this.#line(line, rows.length + at + 1));
    this.element.replaceChildren(...(rows.length > 0 ? [this.#grid] : []), ...below);
    const lengths = lines.map((line) => total(line.map(({ kind }) => (kind === "place" ? 1 : LINE_SIGN))));
    this.element.style.setProperty("--longest", String(Math.max(1, ...lengths)));
    this.element.classList.toggle("long", Math.max(...lengths) > LONG_LINE);
    this.#sizes.disconnect();
    for (const part of [this.element, ...this.element.children]) this.#sizes.observe(part);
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
    for (const band of this.#grid.querySelectorAll(`.band.${tone}`)) band.remove();
    for (const cell of this.element.querySelectorAll(`.${tone}`)) cell.classList.remove(tone);
    for (const cell of focuses.flatMap((focus) => this.#cellsOf(focus))) cell.classList.add(tone);
    for (const column of new Set(focuses.flatMap((focus) => this.#bandsOf(focus)))) {
      const band = make("div", { className: `band ${tone}`, ariaHidden: "true" }, String(column));
      band.style.gridColumn = String(this.#width + 1 - column);
      this.#grid.prepend(band);
    }
  }

  /** Scrolls to what is lit, as little as will do. Where it cannot all be seen, its start is. */
  showLit() {
    const cells = [...this.element.querySelectorAll(":is(.lit, .wrong):not(.band)")];
    for (const cell of [cells.at(-1), cells[0]]) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} variable */
  nameOf(variable) {
    const letters = this.#reading?.letters ?? [];
    return letters[variable] ?? `?${variable - letters.length + 1}`;
  }

  get #width() {
    return this.#reading?.picture.rows[0]?.length ?? 0;
  }

  /** @param {Focus} focus */
  #cellsOf({ cells, columns, variables }) {
    if (cells.length > 0) return cells.flatMap(([row, position]) => this.#cells[row]?.[position] ?? []);
    const isInColumns = (/** @type {Tile} */ { column }) => !column || columns.length === 0 || columns.includes(column);
    const tiles = this.tiles.filter((tile) => variables.includes(tile.variable) && isInColumns(tile));
    return tiles.map(({ element }) => element);
  }

  /**
   * The columns to mark from top to bottom. A step that also reads elsewhere, as a divisor is read, has none.
   * @param {Focus} focus
   */
  #bandsOf({ cells, columns }) {
    const rows = this.#reading?.picture.rows.length ?? 0;
    const isWithin = cells.every(([row, position]) => row < rows && columns.includes(this.#width - position));
    return isWithin ? columns.filter((column) => column <= this.#width) : [];
  }

  /** Phones show no scroll bar, so a board that is cut off must say so. */
  #noteOverflow() {
    this.element.classList.remove("cut");
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = this.element;
    const isCut = scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
    this.element.classList.toggle("cut", isCut);
    if (!this.#isPlayed) this.element.tabIndex = isCut ? 0 : -1;
  }

  /** @param {Square[][]} rows */
  #columns(rows) {
    const isEmpty = (/** @type {Square | undefined} */ square) => square?.kind === "blank" || square?.kind === "rule";
    const widthOf = (/** @type {Square | undefined} */ square) =>
      isEmpty(square) ? GAP : square?.kind === "sign" ? SIGN : 1;
    const widths = rows[0]?.map((_, at) => Math.max(...rows.map((row) => widthOf(row[at])))) ?? [];
    const heights = rows.map((row) => (row.every(isEmpty) ? RULE : ROW));
    const grid = make("div", { className: "columns" });
    grid.style.gridTemplateColumns = widths.map((width) => `${width}em`).join(" ");
    grid.style.gridTemplateRows = heights.map((height) => (height === ROW ? "var(--row)" : `${height}em`)).join(" ");
    grid.style.setProperty("--across", String(total(widths)));
    grid.style.setProperty("--down", String(total(heights)));
    let row = 0;
    for (const [down, squares] of rows.entries()) {
      if (heights[down] === ROW) row += 1;
      /** @type {HTMLElement[]} */
      const cells = [];
      for (const [across, square] of squares.entries()) {
        if (square.kind === "blank") continue;
        const cell = this.#cell(square, row, squares.length - across);
        cell.style.gridArea = `${down + 1} / ${across + 1}`;
        grid.append(cell);
        cells[across] = cell;
      }
      this.#cells.push(cells);
    }
    return grid;
  }

  /**
   * @param {Square[]} squares
   * @param {number} row
   */
  #line(squares, row) {
    const line = make("div", { className: "line" }, make("div"));
    const cells = squares.map((square) => (square.kind === "blank" ? make("div") : this.#cell(square, row, undefined)));
    for (const [at, cell] of cells.entries()) {
      // A blank starts the next group, within which the line does not break if it can help it.
      if (squares[at]?.kind === "blank") line.append(cell);
      else line.lastElementChild?.append(cell);
    }
    this.#cells.push(cells);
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

/** @param {number[]} sizes */
function total(sizes) {
  return sizes.reduce((sum, size) => sum + size, 0);
}
