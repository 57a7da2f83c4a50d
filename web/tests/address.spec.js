import { expect } from "@playwright/test";
import { address, test } from "./site.js";

test("the address holds the puzzle and its rules, and Back works", async ({ page }) => {
  const puzzle = "TWO + TWO = FOUR # 100% & more";
  await page.goto("./");
  await page.locator("#text").fill(puzzle);
  await page.locator("#base").selectOption("8");
  await expect(page).toHaveURL(/base=8/);
  await page.reload();
  await expect(page.locator("#text")).toHaveValue(puzzle);
  await expect(page.locator("#verdict")).toHaveText("5 solutions");
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page.locator("#keypad button")).toHaveCount(8);
  await page.goBack();
  await expect(page.locator("#verdict")).toBeVisible();
  while (await page.evaluate(() => location.hash)) await page.goBack();
  await expect(page.locator("#text")).toHaveValue("SEND + MORE = MONEY");
});

test("a damaged link gets a message, and no answer", async ({ page }) => {
  const whole = address("SEND + MORE = MONEY");
  for (const link of [whole.slice(0, -13), whole.slice(0, -2), "./#puzzle=%E0%A4&view=solve", "./#base=99&view=set"]) {
    await page.goto("./#");
    await expect(page.locator("#link-fault")).toBeHidden();
    await page.goto(link);
    await expect(page.locator("#link-fault")).toContainText("This link is damaged");
    await expect(page.locator("#solve-board")).toBeHidden();
  }
});

test("input past a limit gets a message", async ({ page }) => {
  await page.goto("./");
  await page.locator("#text").fill(`${"A + ".repeat(6000)}B = C`);
  await expect(page.locator("#remarks")).toContainText("20,000 characters");
  await page.locator("#text").fill(`${"(".repeat(300)}A${")".repeat(300)} = B`);
  await expect(page.locator("#remarks")).toContainText("256");
});

test("text from the address stays text", async ({ page }) => {
  const puzzle = "<img src=x> + </textarea><i>B</i> = C";
  await page.goto(address(puzzle));
  await expect(page.locator("#marks mark")).toHaveCount(1);
  await expect(page.locator("#text")).toHaveValue(puzzle);
  await expect(page.locator("img, i")).toHaveCount(0);
});

test.describe("Back goes to the puzzle before", () => {
  const FIRST = "TO + GO = OUT";
  const SECOND = "TWO + TWO = FOUR";

  /**
   * In Firefox, `fill` sends no `beforeinput`, as a real paste does.
   * @param {import("@playwright/test").Page} page
   * @param {string} text
   */
  async function typeOver(page, text) {
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(text);
  }

  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await page.goto("./");
    await page.locator("#text").fill(FIRST);
  });

  test.afterEach(async ({ page }) => {
    await expect(page).toHaveURL(address(SECOND));
    await page.goBack();
    await expect(page.locator("#text")).toHaveValue(FIRST);
    await page.goBack();
    await expect(page.locator("#text")).toHaveValue("SEND + MORE = MONEY");
  });

  test("however long a pause in the typing", async ({ page }) => {
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(SECOND.slice(0, 6));
    await page.clock.fastForward("01:00");
    await page.keyboard.type(SECOND.slice(6));
  });

  test("however soon it is replaced", ({ page }) => typeOver(page, SECOND));

  test("if it was deleted a letter at a time", async ({ page }) => {
    for (const _ of FIRST) await page.keyboard.press("Backspace");
    await page.keyboard.type(SECOND);
  });

  test("and past a false start", async ({ page }) => {
    await typeOver(page, "TWO +");
    await expect(page.locator("#verdict")).toHaveText("Not a puzzle yet");
    await typeOver(page, SECOND);
  });
});

test("a text that is too long for a link outlasts Back, a reload and another view", async ({ page }) => {
  const long = `${"A + ".repeat(5500)}B = C`;
  await page.goto("./");
  await page.locator("#text").fill(long);
  await page.goBack();
  await expect(page.locator("#text")).toHaveValue("SEND + MORE = MONEY");
  await page.goForward();
  await expect(page.locator("#text")).toHaveValue(long);
  await page.reload();
  for (const name of ["Solve", "Set", "Code"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page).toHaveTitle(`${name} · verbal`);
  }
  await expect(page.locator("#text")).toHaveValue(long);
});
