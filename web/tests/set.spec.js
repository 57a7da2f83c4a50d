import { expect } from "@playwright/test";
import { button, test } from "./site.js";

test.beforeEach(({ page }) => page.goto("./#view=set"));

test("a theme leaves the user's own words alone", async ({ page }) => {
  await page.locator("#words").fill("send more money");
  await page.locator("#set-material").selectOption("Food");
  await button(page, "Make puzzles").click();
  await expect(page.locator("#harvest")).toHaveText("12 new puzzles");
  await page.reload();
  await expect(page.locator("#words")).toHaveValue("send more money");
});

test("each kind can be set", async ({ page }) => {
  for (const kind of await page.locator("#set-kind option").allTextContents()) {
    await page.locator("#set-kind").selectOption(kind);
    await button(page, "Make puzzles").click();
    await expect(page.locator("#harvest"), kind).toHaveText(/^\d+ new/);
  }
});

test("a list that gives nothing is told why", async ({ page }) => {
  await page.locator("#words").fill("one, two, don't");
  await button(page, "Make puzzles").click();
  await expect(page.locator("#harvest")).toHaveText("No new puzzles");
  await expect(page.locator("#harvest-note")).toContainText("only 2");
  await expect(page.locator("#skipped")).toContainText("don't");
});
