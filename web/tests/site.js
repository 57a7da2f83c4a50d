// Serves the built page as any static host might, and fails a test in which it throws or calls another host.

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export const FOLDER = fileURLToPath(new URL("../../target/web", import.meta.url));
/** The page must not take itself to be at the root. */
const PATH = "/some/path";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => {
    const files = sirv(FOLDER);
    const server = createServer((request, response) => {
      request.url = request.url?.startsWith(PATH) ? request.url.slice(PATH.length) : "/missing";
      files(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    await use(`http://127.0.0.1:${port}${PATH}/`);
    server.closeAllConnections();
    server.close();
  },
  page: async ({ page, baseURL }, use) => {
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
