import assert from "node:assert/strict";
import test from "node:test";
import { explain, generate, hint, ParseError, solve } from "verbal";

const MONEY = "SEND + MORE = MONEY";

test("solve gives the program's JSON", async () => {
  /** @type {import("verbal").Solved} */
  const expected = {
    puzzle: "TO + GO = OUT",
    solutions: [{ text: "21 + 81 = 102", digits: { T: 2, O: 1, G: 8, U: 0 } }],
    count: 1,
    complete: true,
  };
  assert.deepEqual(await solve("TO+GO=OUT"), expected);
  assert.deepEqual((await solve("?7 + 2? = 63")).solutions[0].unknowns, [3, 6]);
  assert.equal((await solve("SEND + MOST = MONEY; maximize MONEY")).best, "10876");
  assert.equal((await solve("4 1/5 = A / B")).warnings?.[0].reading, "(4 + 1 / 5) = A / B");
});

test("solve takes givens, rules and limits", async () => {
  const puzzle = "TWO + TWO = FOUR";
  assert.deepEqual(await solve(puzzle, { given: { T: 7 }, count: true }), { puzzle, count: 2, complete: true });
  assert.equal((await solve(puzzle, { given: new Map([["T", 7]]), limit: undefined })).count, 2);
  assert.equal((await solve(puzzle, { zeros: "any" })).count, 19);
  assert.equal((await solve("a + A = b", { caseSensitive: true, base: 4 })).count, 2);
  assert.equal((await solve(puzzle, { limit: 3 })).stopped, "limit");
  const endless = await solve("(???????? * ???????? + 1) % 9973 = 5", { count: true, timeout: 0.05 });
  assert.deepEqual([endless.complete, endless.stopped], [false, "timeout"]);
});

test("explain gives steps and a verdict", async () => {
  const { verdict, difficulty, steps } = await explain(MONEY);
  assert.deepEqual([verdict, difficulty.grade, steps[0].leaves?.M], ["unique", "easy", [1]]);
  assert.equal(steps.at(-1)?.solution?.Y, 2);
  assert.equal((await explain(MONEY, { given: { S: 8 } })).verdict, "none");
});

test("hint gives the next digit, or a mistake", async () => {
  const next = await hint(MONEY, { given: { M: 1 } });
  assert.deepEqual([next.kind, next.look, next.digits], ["next", "Look at column 4.", { O: 0 }]);
  assert.equal((await hint(MONEY, { given: { M: 2 } })).kind, "mistake");
});

test("generate gives puzzles with one solution, and the same again for a seed", async () => {
  const [only, ...others] = await generate(["send", "more", "money"]);
  assert.deepEqual([only.solutions[0].digits.y, others], [2, []]);
  const options = /** @type {const} */ ({ theme: "space", difficulty: "easy", seed: 1, limit: 3 });
  const puzzles = await generate([], options);
  assert.deepEqual(
    puzzles.map(({ count, difficulty }) => `${count} ${difficulty.grade}`),
    ["1 easy", "1 easy", "1 easy"],
  );
  assert.deepEqual(await generate("", options), puzzles);
});

test("a limit of Infinity is no limit", async () => {
  const { count, complete } = await solve("TWO + TWO = FOUR", { limit: Infinity, timeout: Infinity });
  assert.deepEqual([count, complete], [7, true]);
  const words = `sun moon star mars venus earth comet orbit saturn uranus
    pluto titan neptune planet meteor rocket nova lunar solar`;
  const all = await generate(words, { limit: 1000 });
  assert.ok(all.length > 12 && all.length < 1000);
  assert.deepEqual(await generate(words, { limit: Infinity }), all);
});

test("generate says why there are none", async () => {
  /** @type {string[]} */
  const warnings = [];
  assert.deepEqual(await generate("cat dog x!y", { onWarning: (warning) => warnings.push(warning) }), []);
  assert.equal(warnings.length, 2);
  assert.match(warnings[0], /x!y/);
});

test("bad input is refused by name, and later calls work", async () => {
  const error = await solve("SEND + = MONEY").catch((error) => error);
  assert.ok(error instanceof ParseError);
  assert.deepEqual([error.line, error.column], [1, 8]);
  await assert.rejects(solve(`${"(".repeat(300)}A${")".repeat(300)} = B`), ParseError);
  await assert.rejects(solve(MONEY, { given: { Q: 1 } }), /Q/);
  await assert.rejects(hint(MONEY, { given: { S: 10 } }), /10/);
  await assert.rejects(solve(MONEY, { base: 99 }), /`base`/);
  await assert.rejects(solve(MONEY, { limit: Number.NaN }), /`limit`/);
  // @ts-expect-error: there is no such option.
  await assert.rejects(solve(MONEY, { limmit: 1 }), /`limmit`/);
  // @ts-expect-error: there is no such theme.
  await assert.rejects(generate([], { theme: "cars" }), /animals/);
  // @ts-expect-error: it needs a puzzle.
  await assert.rejects(explain(), TypeError);
  assert.equal((await solve(MONEY)).count, 1);
});

test("more solutions than memory holds are refused", async () => {
  await assert.rejects(solve("????????? > 0"), /`limit`/);
});
