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

test("both searches are counted, and a loop's row lights its lines", async ({ page }) => {
  await page.goto(address("SEND + MORE = MONEY", "code"));
  const columns = page.getByRole("table", { name: "columns 1,226 steps" });
  const planned = page.getByRole("table", { name: "planned 28 steps" });
  const lit = page.locator("#listing mark");
  await expect(columns.getByRole("row").nth(2).getByRole("cell")).toHaveText(["90", "72", "18 taken"]);
  await columns.getByRole("button", { name: "E → Y" }).click();
  await expect(lit).toHaveText(/^\s*for e in .*Column 1.*without\(y\);\s*$/s);

  await planned.getByRole("button", { name: "N", exact: true }).click();
  await expect(button(page, "Planned")).toHaveAttribute("aria-pressed", "true");
  await expect(lit).toHaveText(/^\s*\/\/ Try N\..*for digit_n in/s);
  await expect(lit).not.toContainText("digit_r");
  await expect(lit).toBeInViewport();
  await expect(page.locator('#counts [aria-pressed="true"]')).toHaveText("N");

  await page.locator("#text").fill("TO + GO = OUT");
  await expect(page.getByRole("table", { name: "columns 65 steps" })).toBeVisible();
  await expect(lit).toHaveCount(0);
  await page.locator("#text").fill("A + B = C; maximize A");
  await expect(page.locator("#counts")).toContainText("no one search to show");
});

test("a link keeps the search that was chosen", async ({ page }) => {
  await page.goto(address("SEND + MORE = MONEY", "code"));
  await button(page, "Planned").click();
  await expect(page).toHaveURL(/&search=planned&view=code$/);
  await page.reload();
  await expect(page.locator("#call")).toContainText("search = planned");
  await page.locator("#gallery a").nth(1).click();
  await expect(page.locator("#call")).toHaveText(/FORTY.*search = planned/);
  await page.goto(address("TO + GO = OUT", "code"));
  await expect(page.locator("#call")).toContainText("search = columns");
});
