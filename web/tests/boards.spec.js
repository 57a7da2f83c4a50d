// What a board shows and lights, in Play and beside an explanation.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { address, button, FOLDER, test } from "./site.js";

/** @import { Page } from "@playwright/test" */

const DIVISION = "ACHELKOK / ELKR = AHRE; - LSAEK = HAERK; - KHRCH = RACEO; - OKBAE = SCORK; - SACAC = LCHL";
const GRID = `\
 EMU +   SUN =     RAT
   +       +         +
 SRE +   ARA =     NUT
----------------------
 RER +   NMR =    ASNU`;
const WIDE_GRID = `\
ABCDE + FGHIJ =  BDFHJ
    +       +        +
JIHGF + EDCBA =  ACEGI
----------------------
BADCF + EHGJI = ABCDEF`;
const WORDS = "SO MANY MORE MEN SEEM TO SAY THAT THEY MAY SOON TRY TO STAY AT HOME SO AS TO SEE OR HEAR THE SAME ONE";
const LONG_SUM = `${`${WORDS} MAN TRY TO MEET THE TEAM ON THE MOON AS HE HAS AT THE OTHER TEN`.replaceAll(" ", " + ")} = TESTS`;

/**
 * @param {Page} page
 * @param {string} puzzle
 */
async function play(page, puzzle) {
  await page.goto(address(puzzle, "play"));
  await expect(page.locator("#standing")).toContainText("to find");
}

/**
 * @param {Page} page
 * @param {string} puzzle
 */
async function explain(page, puzzle) {
  await page.goto(address(puzzle));
  await button(page, "Explain step by step").click();
  await expect(page.locator("#steps li")).toHaveCount(1);
}

/**
 * Each tile that is lit, as its letter and its row.
 * @param {Page} page
 */
function litTiles(page) {
  const describe = (/** @type {Element[]} */ tiles) =>
    tiles.map(({ ariaLabel }) => ariaLabel?.replace(/ is .*?, row |,.*/g, ""));
  return page.locator("#play .tile.lit").evaluateAll(describe);
}

test("a column is lit in a sum that is drawn on one line", async ({ page }) => {
  await explain(page, "MONEY = SEND + MORE");
  await expect(page.locator("#steps li")).toContainText("Column 5");
  await expect(page.locator("#solve .tile.lit")).toHaveCount(1);
  await expect(page.locator("#solve .tile").first()).toHaveClass(/lit/);
});

test("a hint in a grid lights one column of one equation", async ({ page }) => {
  await play(page, GRID);
  await button(page, "Where to look").click();
  await expect(page.locator("#hint")).toHaveText("Look at column 4 of RER + NMR = ASNU.");
  expect(await litTiles(page)).toEqual(["A4"]);
});

test("a hint in a division lights one subtraction, or a product with its factors", async ({ page }) => {
  await play(page, DIVISION);
  await button(page, "Where to look").click();
  await expect(page.locator("#hint")).toHaveText("Look at column 5 of subtraction 1.");
  expect(await litTiles(page)).toEqual(["E2", "E3", "E4"]);
  await page.keyboard.type("e9");
  await button(page, "Where to look").click();
  await expect(page.locator("#hint")).toHaveText("Look at the 4th product.");
  expect((await litTiles(page)).join(" ")).toBe("E1 E2 L2 K2 R2 S9 A9 C9 A9 C9");
  await expect(page.locator(".band")).toHaveCount(0);
});

test("no colour needs light-dark()", async () => {
  for (const name of await readdir(join(FOLDER, "style"))) {
    expect(await readFile(join(FOLDER, "style", name), "utf8"), name).not.toMatch(/:.*light-dark\(/);
  }
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 800 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test("Next step stays under the pointer, and each step comes into view", async ({ page }) => {
      await explain(page, "DONALD + GERALD = ROBERT");
      const place = await button(page, "Next step").boundingBox();
      if (!place) throw new Error("there is no button");
      for (let steps = 2; (await button(page, "Next step").getAttribute("aria-disabled")) === "false"; steps++) {
        await page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
        await expect(page.locator("#steps li")).toHaveCount(steps);
        await expect(page.locator("#steps li[aria-current]")).toBeInViewport();
        expect((await button(page, "Next step").boundingBox())?.y).toBeCloseTo(place.y, 0);
      }
      expect(await page.locator("#steps li").count()).toBeGreaterThan(5);
    });

    test("a table of cases fits", async ({ page }) => {
      await explain(page, "CROSS + ROADS = DANGER");
      await button(page, "Show all").click();
      const table = page.locator(".tries").first();
      await expect(table).toContainText("Then");
      expect(await table.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    });

    test("a long division can be read, and is in view with its hint", async ({ page }) => {
      await play(page, DIVISION);
      await button(page, "Where to look").click();
      await expect(page.locator("#hint .remark")).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator("#play .columns")).toBeInViewport({ ratio: 0.99 });
      const letter = page.locator("#play .tile span").first();
      expect(Number.parseFloat(await letter.evaluate((it) => getComputedStyle(it).fontSize))).toBeGreaterThan(13);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a grid with 16 letters in a row is shown whole", async ({ page }) => {
    await play(page, WIDE_GRID);
    await expect(page.locator("#play .columns")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator("#play-board")).not.toHaveClass(/cut/);
  });

  test("a board that cannot fit says so, and can be scrolled to both ends", async ({ page }) => {
    const long = "ABCDEFGHIJ".repeat(4);
    await play(page, `${long} + A = ${long}`);
    await expect(page.locator("#play-board")).toHaveClass(/cut/);
    await explain(page, LONG_SUM);
    await expect(page.locator("#solve-board")).toHaveClass(/cut/);
    for (const tile of [page.locator("#solve .tile").last(), page.locator("#solve .tile").first()]) {
      await tile.scrollIntoViewIfNeeded();
      await expect(tile).toBeInViewport({ ratio: 0.99 });
    }
  });
});
