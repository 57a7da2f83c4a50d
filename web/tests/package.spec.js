// The npm package in a browser, with no bundler. `project` tests it under Node.

import { join } from "node:path";
import { expect } from "@playwright/test";
import { FOLDER, test } from "./site.js";

test("the package loads its engine from beside itself", async ({ page }) => {
  await page.route("**/npm/**", (route) => {
    const file = route
      .request()
      .url()
      .replace(/.*\/npm\//, "");
    return route.fulfill({ path: join(FOLDER, "..", "npm", file) });
  });
  await page.goto("./");
  const text = await page.evaluate(async () => {
    const { solve } = await import(new URL("npm/index.js", location.href).href);
    return (await solve("SEND + MORE = MONEY")).solutions[0].text;
  });
  expect(text).toBe("9567 + 1085 = 10652");
});
