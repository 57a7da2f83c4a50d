import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { openSet, PUZZLES } from "./shelf.js";
import { button, test } from "./site.js";

/**
 * The text of each page that the browser's own Print gives, and the right edge of the text, in points.
 * @param {import("@playwright/test").Page} page
 */
async function printed(page) {
  const input = await page.pdf({ format: "A4" });
  const read = (/** @type {string} */ flag) => execFileSync("pdftotext", [flag, "-", "-"], { input, encoding: "utf8" });
  const edges = [...read("-bbox").matchAll(/xMax="([\d.]+)"/g)].map(([, edge]) => Number(edge));
  return { pages: read("-layout").split("\f").slice(0, -1), rightEdge: Math.max(...edges) };
}

test.beforeEach(({ page }) => openSet(page, { made: PUZZLES }));

test("the puzzles that are ticked make a worksheet with a key", async ({ page }) => {
  await page.getByLabel("Title").fill("<b>Class</b> 5");
  await page.reload();
  await button(page, "Print 2 puzzles…").click();
  const paper = page.frameLocator("#paper");
  await expect(paper.getByRole("heading", { level: 1 })).toHaveText(["<b>Class</b> 5", "Answer key"]);
  await expect(paper.locator(".puzzle")).toHaveCount(2);
  await page.evaluate(() => {
    window.print = () => document.querySelector("#preview")?.classList.add("printed");
  });
  await button(page, "Print").click();
  await expect(page.locator("#preview")).toHaveClass("printed");
});

test("the browser's own Print gives the sheet at full size, and the key starts a page", async ({
  page,
  browserName,
}) => {
  test.skip(browserName !== "chromium", "Only Chromium can be asked for a PDF.");
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, "Print 2 puzzles…").click();
  await expect(page.locator("#preview")).toBeVisible();
  const { pages, rightEdge } = await printed(page);
  expect(pages).toHaveLength(2);
  expect(pages[0]).toMatch(/^\s*Verbal arithmetic/);
  expect(pages[0]).not.toMatch(/Answer key|M=1|Make puzzles|Close/);
  expect(pages[1]).toMatch(/^\s*Answer key.*M=1/s);
  // A4 is 595 points wide, and the sheet's margin is 40.
  expect(rightEdge).toBeCloseTo(555, -1);
});

test("Back closes the preview, and Close leaves no entry behind", async ({ page }) => {
  const puzzles = page.frameLocator("#paper").locator(".puzzle");
  await page.getByRole("link", { name: "Solve" }).click();
  await page.getByRole("link", { name: "Set", exact: true }).click();
  for (const close of [() => page.goBack(), () => button(page, "Close").click(), () => page.keyboard.press("Escape")]) {
    await button(page, "Print 2 puzzles…").click();
    await expect(puzzles).toHaveCount(2);
    await close();
    await expect(page.locator("#preview")).toBeHidden();
    await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
    await expect(page.locator("#made")).toBeVisible();
  }
  await page.goForward();
  await expect(puzzles).toHaveCount(2);
  await page.evaluate(() => history.go(-2));
  await expect(page.locator("#verdict")).toHaveText("Unique solution");
  await expect(page.locator("#preview")).toBeHidden();
});

test("the teacher's instructions head the puzzles, and the answers can be kept apart", async ({ page }) => {
  const paper = page.frameLocator("#paper").locator("body");
  await page.getByLabel("Instructions").fill("Trouve <i>chaque</i> chiffre.");
  await page.getByLabel("answers apart").check();
  await button(page, "Print 2 puzzles…").click();
  await expect(paper).toContainText("Trouve <i>chaque</i> chiffre.");
  await expect(paper).not.toContainText("Answer key");
  await button(page, "Answers").click();
  await expect(paper).toContainText("Answer key");
  await expect(paper.locator(".puzzle")).toHaveCount(0);
});

test("answers that are kept apart are saved in a file of their own", async ({ page, browserName }) => {
  test.skip(browserName !== "chromium", "Only Chromium tells the tests of a download.");
  const saved = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save" }).click()]);
    return { name: file.suggestedFilename(), html: readFileSync(await file.path(), "utf8") };
  };
  await page.getByLabel("answers apart").check();
  await button(page, "Print 2 puzzles…").click();
  expect(await saved()).toEqual({ name: "puzzles.html", html: expect.not.stringContaining("M=1") });
  await button(page, "Answers").click();
  expect(await saved()).toEqual({ name: "answers.html", html: expect.stringContaining("M=1") });
});
