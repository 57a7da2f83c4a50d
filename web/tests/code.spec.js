import { expect } from "@playwright/test";
import { address, button, test } from "./site.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the code follows the search and the text, and is copied whole", async ({ page }) => {
  await page.goto(address("SEND + MORE = MONEY", "code"));
  await expect(page.locator("#listing")).toContainText("Column 1");
  await button(page, "Planned").click();
  await expect(page.locator("#call")).toHaveText('verbal!("SEND + MORE = MONEY", search = planned)');
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^\/\/ SEND \+ MORE = MONEY\n.*static PUZZLE.*};\n$/s);
  await page.locator("#text").fill("SEND + @ = MONEY");
  await expect(page.locator("#marks mark")).toHaveText("@");
  await expect(page.locator("#listing")).toBeHidden();
});
