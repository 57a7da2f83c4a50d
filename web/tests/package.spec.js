// The npm package in a browser, with no bundler. `project` tests it under Node.

import { join } from "node:path";
import { expect } from "@playwright/test";
import { FOLDER, test } from "./site.js";

const MONEY = "SEND + MORE = MONEY";

/**
 * Solves these puzzles all at once, and gives the first solution of each.
 * @param {import("@playwright/test").Page} page
 * @param {string[]} puzzles
 */
function solveAll(page, ...puzzles) {
  return page.evaluate(async (texts) => {
    const { solve } = await import(new URL("npm/index.js", location.href).href);
    return Promise.all(texts.map(async (text) => (await solve(text)).solutions[0].text));
  }, puzzles);
}

test.beforeEach(async ({ page }) => {
  await page.route("**/npm/**", (route) => {
    const file = new URL(route.request().url()).pathname.replace(/.*\/npm\//, "");
    return route.fulfill({ path: join(FOLDER, "..", "npm", file) });
  });
  await page.goto("./");
});

test("the package loads its engine from beside itself, once", async ({ page }) => {
  let downloads = 0;
  page.on("request", (request) => {
    if (request.url().endsWith("npm/wasm/tutor_bg.wasm")) downloads += 1;
  });
  expect(await solveAll(page, MONEY, "TO + GO = OUT")).toEqual(["9567 + 1085 = 10652", "21 + 81 = 102"]);
  expect(downloads).toBe(1);
});

test("an engine that fails to load is tried again", async ({ page }) => {
  await page.route("**/tutor_bg.wasm", (route) => route.abort(), { times: 1 });
  await expect(solveAll(page, MONEY)).rejects.toThrow();
  expect(await solveAll(page, MONEY)).toEqual(["9567 + 1085 = 10652"]);
});
