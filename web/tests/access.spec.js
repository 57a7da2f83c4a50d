import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { address, button, test } from "./site.js";

const SCREENS = /** @type {const} */ ([
  { colorScheme: "light", viewport: { width: 360, height: 700 } },
  { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
]);

for (const screen of SCREENS) {
  test.describe(`${screen.colorScheme}, at ${screen.viewport.width} px`, () => {
    test.use(screen);

    test("each view fits, and has its labels and contrast", async ({ page }) => {
      const audit = async (/** @type {string} */ awaited) => {
        await expect(page.locator(awaited).first()).toBeVisible();
        const { violations } = await new AxeBuilder({ page }).exclude("#paper").setLegacyMode().analyze();
        expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          screen.viewport.width,
        );
      };
      await page.goto(address("TWO + TWO = FOUR"));
      await audit("#answers button");
      await button(page, "Explain step by step").click();
      await audit("#steps li");
      await page.getByRole("link", { name: "Play" }).click();
      await audit("#keypad button");
      await page.getByRole("link", { name: "Code" }).click();
      await audit("#listing span");
      await page.getByRole("link", { name: "Set", exact: true }).click();
      await button(page, "Make puzzles").click();
      await audit("#made li");
    });
  });
}
