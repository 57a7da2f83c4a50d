// What the tests share. A test fails if the page throws or calls another host.

import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export const FOLDER = fileURLToPath(new URL("../../target/web", import.meta.url));

export const test = base.extend({
  page: async ({ page, baseURL, browserName }, use) => {
    if (browserName === "firefox") {
      page.goBack = () => travel(page, -1);
      page.goForward = () => travel(page, 1);
    }
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL ?? "").origin) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/**
 * Moves through the page's own history. In Firefox, Playwright's way waits for a load that never comes.
 * @param {import("@playwright/test").Page} page
 * @param {number} entries
 */
function travel(page, entries) {
  /** @type {(entries: number) => Promise<null>} */
  const go = (entries) =>
    new Promise((resolve) => {
      addEventListener("popstate", () => resolve(null), { once: true });
      history.go(entries);
    });
  return page.evaluate(go, entries);
}

/**
 * @param {string} puzzle
 * @param {string} view
 */
export function address(puzzle, view = "solve") {
  return `./#puzzle=${encodeURIComponent(puzzle)}&view=${view}`;
}

/**
 * The digits on the board that is in sight, in reading order.
 * @param {import("@playwright/test").Page} page
 */
export async function digitsOn(page) {
  const digits = await page.locator(".board:visible .tile b").allTextContents();
  return digits.map((digit) => digit || "_").join("");
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}
