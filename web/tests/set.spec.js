import { expect } from "@playwright/test";
import { openSet, stored, textsOf } from "./shelf.js";
import { button, test } from "./site.js";

/**
 * Makes a round of puzzles, and gives the texts of the cards.
 * @param {import("@playwright/test").Page} page
 * @param {string | RegExp} heading
 */
async function make(page, heading = "12 new puzzles") {
  await button(page, "Make puzzles").click();
  await expect(page.locator("#harvest")).toHaveText(heading);
  return textsOf(page);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string[]} names
 */
async function chooseKinds(page, ...names) {
  for (const label of await page.locator("#set-kinds label").all()) {
    await label.getByRole("checkbox").setChecked(names.includes(await label.innerText()));
  }
}

test.beforeEach(({ page }) => openSet(page));

test("a theme leaves the user's own words alone, and is remembered", async ({ page }) => {
  await page.locator("#words").fill("send more money");
  await page.locator("#set-material").selectOption("Food");
  await make(page);
  await page.reload();
  await expect(page.locator("#themes option")).toHaveText(["Animals", "Food", "Space", "School"]);
  await expect(page.locator("#set-material")).toHaveValue("food");
  await expect(page.locator("#words")).toHaveValue("send more money");
});

test("each kind can be set, and one must be", async ({ page }) => {
  await chooseKinds(page);
  await button(page, "Make puzzles").click();
  await expect(page.getByRole("alert")).toHaveText("Tick at least one kind.");
  for (const kind of await page.locator("#set-kinds label").allInnerTexts()) {
    await chooseKinds(page, kind);
    await make(page, /^\d+ new/);
  }
});

test("kinds take turns", async ({ page }) => {
  await chooseKinds(page, "Sum", "Difference");
  const signs = (await make(page)).map((text) => text.split(" ")[1]);
  expect(signs.join("")).toBe("+-".repeat(6));
});

test("beginners get a dozen easy puzzles, round after round", async ({ page }) => {
  await page.locator("#set-grade").selectOption("beginner");
  const texts = [...(await make(page)), ...(await make(page))];
  expect(new Set(texts).size).toBe(24);
  await expect(page.locator("#made .badge")).toHaveText(Array(12).fill("easy"));
});

test("missing digits need no words, and no message gets in their way", async ({ page }) => {
  await openSet(page, { "set-secrets": "star" });
  await page.locator("#set-material").selectOption("blanks");
  for (const text of await make(page)) expect(text).toMatch(/^[\d?]+ \+ [\d?]+ = [\d?]+$/);
});

test("each puzzle takes the next secret or key", async ({ page }) => {
  await page.getByText("Hide a message in each").click();
  await page.getByLabel("Secret words").fill("rat\n\n  seal \n");
  const lengths = (await make(page)).map((text) => /decode = "?(\d+)/.exec(text)?.[1]?.length);
  expect(lengths.join("")).toBe("34".repeat(6));

  await page.getByLabel("Secret words").clear();
  await page.getByLabel("Keys").fill("black horse\nplayground");
  const hasKey = (await make(page)).map((text) => /[BCKHSE]/i.test(text.split("[")[0] ?? ""));
  expect(hasKey).toEqual(Array(6).fill([true, false]).flat());
});

test("a puzzle is not new if it is there in another order, case or kind", async ({ page }) => {
  await page.locator("#words").fill("SEND MORE MONEY");
  for (const text of ["SEND + MORE = MONEY", "more + send = money", "MONEY - MORE = SEND"]) {
    await openSet(page, { made: [{ ...stored(text), isEarlier: true }] });
    await make(page, "No new puzzles");
    await expect(page.locator("#harvest-note")).toContainText("one that you have");
  }
  await openSet(page, { made: [] });
  await make(page, "1 new puzzle");
});

test("a list that gives nothing is told why, and what may help", async ({ page }) => {
  await page.locator("#words").fill("one, two, don't");
  await make(page, "No new puzzles");
  await expect(page.locator("#harvest-note")).toContainText("only 2");
  await expect(page.locator("#skipped")).toContainText("don't");
  await page.locator("#words").fill("cat dog hen");
  await make(page, "No new puzzles");
  await expect(page.locator("#harvest-note")).toContainText("more words");
  await expect(page.locator("#harvest-note")).not.toContainText(/difficulty|grade/);
});

test("a round of rare puzzles ends by itself, with advice", async ({ page }) => {
  await chooseKinds(page, "Root");
  await page.locator("#set-grade").selectOption("fiendish");
  await make(page, /new puzzle/);
  await expect(page.locator("#harvest-note")).toContainText("try");
});
