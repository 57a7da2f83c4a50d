// A game outlasts other tabs, and later releases.

import { expect } from "@playwright/test";
import { address, button, digitsOn, test } from "./site.js";

const GAME = address("TO + GO = OUT", "play");

test("a hint in one tab keeps the digits that were typed in another", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.goto(GAME);
    await expect(tab.locator("#standing")).toHaveText("4 digits to find");
  }
  await page.bringToFront();
  await page.keyboard.type("g8");
  await expect(other.locator("#standing")).toHaveText("3 digits to find");
  await other.bringToFront();
  await button(other, "The digit").click();
  await expect(page.locator("#standing")).toHaveText("2 digits to find");
  await page.reload();
  await expect.poll(() => digitsOn(page)).toBe("_1" + "81" + "1__");
});

test("a game that the first release stored still opens", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => {
    localStorage.setItem("verbal.games", '[{"puzzle":"TO + GO = OUT","moves":[[[1,1]],[[0,2]]],"hints":1}]');
  });
  await page.goto(GAME);
  await expect(page.locator("#standing")).toHaveText("2 digits to find");
  await button(page, "Undo").click();
  await page.keyboard.type("t2g8u0");
  await expect(page.locator("#standing")).toHaveText("Solved, with 1 hint!");
});

test("a game can be played where the browser stores nothing", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("There is no room.", "QuotaExceededError");
    };
  });
  await page.goto(GAME);
  await expect(page.locator("#standing")).toHaveText("4 digits to find");
  await page.keyboard.type("t2o1g8u0");
  await expect(page.locator("#standing")).toHaveText("Solved, with no hints!");
});
