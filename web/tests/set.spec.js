import { expect } from "@playwright/test";
import { button, test } from "./site.js";

test.beforeEach(({ page }) => page.goto("./#view=set"));

test("puzzles arrive, and those that are picked make a worksheet with a key", async ({ page }) => {
  await button(page, "Make puzzles").click();
  await expect(page.locator("#harvest")).toHaveText("12 new puzzles");
  const boxes = page.locator("#made").getByRole("checkbox");
  await boxes.nth(0).check();
  await boxes.nth(5).check();
  await page.getByLabel("Title").fill("<b>Class</b> 5");
  await page.reload();
  await button(page, "Print 2 puzzles…").click();
  const paper = page.frameLocator("#paper");
  await expect(paper.getByRole("heading", { level: 1 })).toHaveText(["<b>Class</b> 5", "Answer key"]);
  await expect(paper.locator(".puzzle")).toHaveCount(2);
  await page.locator("#paper").evaluate((/** @type {HTMLIFrameElement} */ frame) => {
    if (frame.contentWindow) frame.contentWindow.print = () => frame.classList.add("printed");
  });
  await button(page, "Print").click();
  await expect(page.locator("#paper")).toHaveClass("printed");
});

test("each kind can be set", async ({ page }) => {
  for (const kind of await page.locator("#set-kind option").allTextContents()) {
    await page.locator("#set-kind").selectOption(kind);
    await button(page, "Make puzzles").click();
    await expect(page.locator("#made li").first(), kind).toBeVisible();
  }
});

test("a list that gives nothing is told why", async ({ page }) => {
  await page.locator("#words").fill("one, two, don't");
  await button(page, "Make puzzles").click();
  await expect(page.locator("#harvest")).toHaveText("No new puzzles");
  await expect(page.locator("#harvest-note")).toContainText("only 2");
  await expect(page.locator("#skipped")).toContainText("don't");
});
