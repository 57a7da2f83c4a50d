/**
 * Solves, explains and sets verbal arithmetic. Results have the fields of the program's JSON.
 *
 * A call works on the thread that makes it. In a page, make calls that may be long from a worker.
 */

/** Finds a puzzle's solutions. With `count`, it only counts them, which is far quicker. */
export function solve(puzzle: string, options?: SolveOptions & { count?: false }): Promise<Solved>;
export function solve(puzzle: string, options: SolveOptions): Promise<Counted>;

/** Proves a puzzle's verdict in steps that can be checked with a pencil. */
export function explain(puzzle: string, options?: PuzzleOptions): Promise<Explanation>;

/** Gives the next digit that follows from those that are `given`, or finds the mistake in them. */
export function hint(puzzle: string, options?: PuzzleOptions): Promise<Hint>;

/** Sets puzzles that have exactly one solution, from a list of words or a text of them. With a theme, it may be empty. */
export function generate(words: string | readonly string[], options?: GenerateOptions): Promise<Generated[]>;

/** A text is not a puzzle. */
export class ParseError extends Error {
  private constructor();
  /** From 1. */
  readonly line: number;
  /** From 1, in characters. */
  readonly column: number;
}

/** The rules of a puzzle. Those in the puzzle's own brackets outrank them. */
export interface Rules {
  /** From 2 to 36. */
  base?: number;
  /** The words that may start with 0. The default is `single`: those of one place. */
  zeros?: "single" | "none" | "any";
  /** Whether different letters have different digits, as by default. */
  distinct?: boolean;
  /** Whether unknown digits differ from each other. */
  distinctUnknowns?: boolean;
  /** The digits for letters and unknown digits, such as `"1-9"`. */
  digits?: string;
  /** Whether unknown digits differ from all letters. */
  exclusive?: boolean;
  /** Whether `a` and `A` are two letters. */
  caseSensitive?: boolean;
  /** Whether a worked sum without its semicolons is always read as one. */
  worked?: boolean;
  /** Whether the text stands as it is, with no doubt raised. */
  literal?: boolean;
  /** Further marks for an unknown digit, such as `"x"`. */
  blank?: string;
  /** Letters that each stand for any digit of a set, such as `"O=13579 E=02468"`. */
  classes?: string;
  /** The order of digits in which a solution also has its letters. */
  key?: "0-9" | "9-0" | "1-0" | "0-1";
  /** Digits for a solution to spell in its letters. */
  decode?: string;
}

/** A digit for each of some names. A name is a letter, or `?1` for the first unknown digit. */
export type Digits = Record<string, number>;

export interface PuzzleOptions extends Rules {
  /** The digits that are already known. */
  given?: Digits | ReadonlyMap<string, number>;
}

export interface SolveOptions extends PuzzleOptions {
  /** Stops after so many solutions. */
  limit?: number;
  /** Leaves out the solutions. */
  count?: boolean;
  /** Stops the search after so many seconds. The result is then not `complete`. */
  timeout?: number;
}

export type Grade = "easy" | "medium" | "hard" | "fiendish";
export type Kind = "sum" | "difference" | "product" | "long-multiplication" | "long-division" | "root" | "grid";
export type Theme = "animals" | "food" | "space" | "school";

export interface GenerateOptions extends Omit<Rules, "key"> {
  /** The most puzzles to give. The default is 12. */
  limit?: number;
  /** Adds the words of a built-in list. */
  theme?: Theme | readonly Theme[];
  /** Several kinds take turns. */
  kind?: Kind | readonly Kind[];
  difficulty?: Grade;
  /** Keeps only puzzles whose every step reads one column or row, with no cases. */
  beginner?: boolean;
  /** Hides digits instead of lettering them, as in `?7 + 2? = 63`. It needs no words. */
  blanks?: boolean;
  /** Draws varied puzzles from all over the list. */
  shuffle?: boolean;
  /** Shuffles in the way that this number stands for. */
  seed?: number;
  /** How many words are on the left: a number, or the least and the most. */
  terms?: number | readonly [number, number];
  /** Takes only words of this length, or from the least to the most. */
  length?: number | readonly [number, number];
  /** The word on the right. */
  result?: string;
  /** Words that every puzzle must have. */
  include?: string | readonly string[];
  /** Words that no puzzle may have. */
  exclude?: string | readonly string[];
  /** A phrase of ten different letters for the digits to spell. Several take turns. */
  key?: string | readonly string[];
  /** A word for each puzzle to carry in code. Several take turns. */
  secret?: string | readonly string[];
  /** Lets a term recur. */
  repeat?: boolean;
  /** Keeps only puzzles that also hold for the words' values, which are written as in `trois=3`. */
  doublyTrue?: boolean;
  /** Gives no two puzzles that differ only in their letters' names or their terms' order. */
  differentShapes?: boolean;
  /** Stops soon after so many seconds, and gives what was found. */
  timeout?: number;
  /** Hears of words that were skipped, and of why there are few puzzles or none. */
  onWarning?: (message: string) => void;
}

/** What every result has. */
export interface Read {
  /** The text as read, with any rules that are not the defaults. It can be read again. */
  puzzle: string;
  /** Doubts about whether it was read as it was meant, each with the likelier reading. */
  warnings?: { message: string; reading: string }[];
}

export interface Counted extends Read {
  /** The solutions found. It is exact up to `Number.MAX_SAFE_INTEGER`. */
  count: number;
  /** It is false if the search was cut short, so that there may be more. */
  complete: boolean;
  stopped?: "limit" | "timeout";
  /** The value of `maximize` or `minimize`, in decimal. */
  best?: string;
  /** The values of `find`, in decimal, from the lowest. */
  values?: string[];
}

export interface Solved extends Counted {
  solutions: Solution[];
}

export interface Solution {
  /** The puzzle with its digits filled in. */
  text: string;
  /** Each letter's digit. */
  digits: Digits;
  /** The unknown digits, in reading order. */
  unknowns?: number[];
  /** What the rule `key` asks for. */
  key?: string;
  /** What the rule `decode` asks for. */
  decoded?: string;
}

export interface Generated extends Solved {
  difficulty: Difficulty;
}

export interface Difficulty {
  grade: Grade;
  /** About the number of plain steps that the argument is worth. */
  score: number;
}

/** The digits that are still open to each of some names. `carry1` is the carry out of column 1. */
export type OpenDigits = Record<string, number[]>;

export interface Explanation extends Read {
  difficulty: Difficulty;
  /** It is false if the steps stop short of the verdict. */
  complete: boolean;
  verdict: "none" | "unique" | "many";
  summary: string;
  /** What is left where the steps stop short. */
  open?: OpenDigits;
  steps: Step[];
}

/** It has one of `leaves`, `contradiction`, `cases` and `solution`. */
export interface Step {
  rule: string;
  text: string;
  table?: { headings: string[]; rows: string[][] };
  /** The columns that it reads, from 1 at the right. */
  columns?: number[];
  leaves?: OpenDigits;
  contradiction?: true;
  cases?: { text: string; suppose: OpenDigits; steps: Step[] }[];
  solution?: Digits;
}

export interface Hint extends Read {
  kind: "next" | "mistake" | "solved" | "no solution" | "guess";
  /** Where to look. */
  look: string;
  /** What to notice there. */
  notice: string;
  /** The digit. */
  digit: string;
  /** The columns to look at, from 1 at the right. */
  columns: number[];
  /** The next digit, or those that are at fault. */
  digits: Digits;
  steps: Step[];
}
