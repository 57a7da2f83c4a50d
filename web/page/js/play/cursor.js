// The place on the board that the next digit goes to.

/** @import { Board, Tile } from "../board.js" */

export class Cursor {
  /** @type {Tile | undefined} */
  #tile;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.element.addEventListener("focusin", ({ target }) => this.#select(this.#tileOf(target)));
    // Safari does not focus a button that is clicked.
    board.element.addEventListener("click", ({ target }) => this.#tileOf(target)?.element.focus());
  }

  get variable() {
    return this.#tile?.variable;
  }

  reset() {
    this.#select(this.#board.tiles[0]);
  }

  /**
   * Follows an arrow key, and says whether it was one.
   * @param {string} key
   */
  step(key) {
    const tile = this.#towards(key);
    tile?.element.focus();
    return tile !== undefined;
  }

  /**
   * Goes to a letter, in this case if the puzzle has it so.
   * @param {string} letter
   */
  goTo(letter) {
    const { tiles } = this.#board;
    const exact = tiles.find(({ name }) => name === letter);
    (exact ?? tiles.find(({ name }) => name.toLowerCase() === letter.toLowerCase()))?.element.focus();
  }

  /** @param {EventTarget | null} target */
  #tileOf(target) {
    return this.#board.tiles.find(({ element }) => target instanceof Node && element.contains(target));
  }

  /** @param {Tile | undefined} tile */
  #select(tile) {
    this.#tile = tile;
    for (const other of this.#board.tiles) {
      other.element.tabIndex = other === tile ? 0 : -1;
      other.element.classList.toggle("chosen", other.variable === tile?.variable);
    }
  }

  /**
   * Left and right follow the order of reading. Up and down go to the nearest place in the next row that has one.
   * @param {string} key
   */
  #towards(key) {
    const { tiles } = this.#board;
    const from = this.#tile;
    if (!from) return undefined;
    const along = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (along) return tiles[tiles.indexOf(from) + along] ?? from;
    const down = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!down) return undefined;
    const rowsAway = (/** @type {Tile} */ { row }) => (row - from.row) * down;
    const aside = (/** @type {Tile} */ { column = 0 }) => Math.abs(column - (from.column ?? 0));
    const beyond = tiles.filter((tile) => rowsAway(tile) > 0);
    return beyond.sort((one, other) => rowsAway(one) - rowsAway(other) || aside(one) - aside(other))[0] ?? from;
  }
}
