import { expect } from "@playwright/test";
import { openSet, PUZZLES, stored, textsOf } from "./shelf.js";
import { button, test } from "./site.js";

const PHONE = { width: 360, height: 640 };
const TICKED = ".made :checked";

test("the first release's words and picks open whole", async ({ page }) => {
  await openSet(page, { made: PUZZLES, words: "ONE TWO", "set-kind": "grid", "set-grade": "hard" });
  expect(await textsOf(page)).toEqual(PUZZLES.map(({ text }) => text));
  expect(await textsOf(page, TICKED)).toEqual(["SEND + MORE = MONEY", "FORTY + TEN + TEN = SIXTY"]);
  await expect(page.locator("#words")).toHaveValue("ONE TWO");
  await expect(page.locator("#set-material")).toHaveValue("own");
  await expect(page.locator("#set-kinds label:has(:checked)")).toHaveText(["Grid"]);
  await expect(page.locator("#set-grade")).toHaveValue("hard");
});

test("two tabs keep each other's ticks", async ({ page, context }) => {
  await openSet(page, { made: PUZZLES });
  const other = await context.newPage();
  await openSet(other);
  await page.getByRole("checkbox", { name: "TO + GO = OUT" }).check();
  await expect(button(other, "Print 3 puzzles…")).toBeVisible();
  await other.getByRole("checkbox", { name: "SEND + MORE = MONEY" }).uncheck();
  await other.getByRole("link", { name: "Solve" }).click();
  await other.getByRole("link", { name: "Set", exact: true }).click();
  for (const tab of [page, other]) {
    await expect.poll(() => textsOf(tab, TICKED)).toEqual(["TO + GO = OUT", "FORTY + TEN + TEN = SIXTY"]);
  }
});

test("all ticks are set or cleared at once, and clearing can be undone", async ({ page }) => {
  await openSet(page, { made: PUZZLES });
  await button(page, "Untick all").dblclick();
  await expect(page.locator(TICKED)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(page.locator(TICKED)).toHaveCount(2);
  await button(page, "Tick all").click();
  await expect(button(page, "Print 3 puzzles…")).toBeVisible();
});

test("a round that makes nothing leaves the cards", async ({ page }) => {
  await openSet(page, { made: PUZZLES });
  await page.locator("#set-material").selectOption("own");
  await button(page, "Make puzzles").click();
  await expect(page.locator("#harvest")).toHaveText("No new puzzles");
  await expect(page.locator("#made li")).toHaveCount(3);
});

test("a new round keeps the ticked cards, and puts the others away", async ({ page }) => {
  await openSet(page, { made: PUZZLES });
  await button(page, "Make puzzles").click();
  await expect(page.locator("#harvest")).toHaveText("12 new puzzles");
  await expect(page.locator("#made li")).toHaveCount(14);
  await page.getByText("1 earlier puzzle").click();
  await page.getByRole("checkbox", { name: "TO + GO = OUT" }).check();
  await expect(button(page, "Print 3 puzzles…")).toBeVisible();
});

test("a second tap on Stop does nothing", async ({ page }) => {
  await page.setViewportSize(PHONE);
  // The engine never arrives, so there is always time to stop.
  await page.route("**/tutor_bg.wasm", () => {});
  await openSet(page, { made: PUZZLES, words: "ONE TWO" });
  await button(page, "Make puzzles").click();
  await button(page, "Stop").waitFor();
  const top = () => page.locator("#made").evaluate((/** @type {HTMLElement} */ list) => list.offsetTop);
  const before = await top();
  await button(page, "Stop").dblclick();
  await expect(page.locator("#harvest")).toHaveText("No new puzzles so far");
  expect(await top()).toBe(before);
  await expect(page.locator(TICKED)).toHaveCount(2);
});

test("no card cuts off or covers its drawing", async ({ page }) => {
  const grid = { ...stored("A = B"), drawing: "BREAKFAST + LUNCHEON + SUPPER = MEALTIMES" };
  await openSet(page, { made: [grid, ...PUZZLES] });
  for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
    await page.setViewportSize(viewport);
    const cutOff = page.locator("#made label").evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth));
    expect(await cutOff).toEqual([0, 0, 0, 0]);
    const tallest = page.locator("#made li").last();
    const box = await tallest.locator("input").evaluate((it) => it.getBoundingClientRect().bottom);
    expect(await tallest.locator("pre").evaluate((it) => it.getBoundingClientRect().top)).toBeGreaterThan(box);
  }
});

test("a card's Play link leads to the board", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const others = Array.from({ length: 20 }, (_, at) => stored(`A + B = ${at}`));
  await openSet(page, { made: [...others, ...PUZZLES] });
  await page.locator("#made").getByRole("link", { name: "Play" }).last().click();
  await expect(page.locator("#play-board")).toBeInViewport({ ratio: 1 });
});
