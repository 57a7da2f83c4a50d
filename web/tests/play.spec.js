import { expect } from "@playwright/test";
import { address, button, digitsOn, test } from "./site.js";

/** @param {import("@playwright/test").Page} page */
function placesOfButtons(page) {
  const buttons = page.locator("#keypad button, .controls button");
  return buttons.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top + scrollY));
}

test.beforeEach(async ({ page }) => {
  await page.goto(address("SEND + MORE = MONEY", "play"));
  await expect(page.locator("#standing")).toHaveText("8 digits to find");
});

test("a game is played by keyboard, and outlasts a reload", async ({ page }) => {
  await page.keyboard.type("e5");
  expect(await digitsOn(page)).toBe("_5__" + "___5" + "___5_");
  for (const key of ["ArrowDown", "0", "ArrowLeft", "1", "n", "4"]) await page.keyboard.press(key);
  await page.reload();
  await expect(page.locator("#standing")).toHaveText("4 digits to find");
  await page.keyboard.press("Control+z");
  expect(await digitsOn(page)).toBe("_5__" + "10_5" + "10_5_");
  await page.keyboard.type("s9n6d7r8y2");
  await expect(page.locator("#standing")).toHaveText("Solved, with no hints!");
});

test("clashes and wrong columns show, but a wrong digit is not given away", async ({ page }) => {
  await page.keyboard.type("d3");
  await expect(page.locator("#standing")).toHaveText("7 digits to find");
  await expect(page.locator("#slips")).toBeEmpty();
  await page.keyboard.type("s3");
  await expect(page.locator(".tile.wrong span")).toHaveText(["S", "D"]);
  await button(page, "Erase").click();
  await page.keyboard.type("e4y8");
  await expect(page.locator(".band.wrong")).toHaveText(["1"]);
  await page.keyboard.type("7");
  await expect(page.locator(".wrong")).toHaveCount(0);
});

test("hints come in three strengths, and name a mistake", async ({ page }) => {
  await button(page, "Where to look").click();
  await expect(page.locator(".band.lit")).toHaveText(["5"]);
  const weakest = await page.locator("#hint").innerText();
  await button(page, "What to notice").click();
  await expect(page.locator("#hint")).not.toHaveText(weakest);
  expect(await digitsOn(page)).not.toContain("1");
  await button(page, "The digit").click();
  await expect(page.locator("#hint")).toContainText("M = 1");
  expect(await digitsOn(page)).toBe("____" + "1___" + "1____");
  await page.keyboard.type("s4");
  await button(page, "The digit").click();
  await expect(page.locator("#hint")).toContainText("S = 4");
});

test("Another gives a fresh puzzle of the chosen difficulty", async ({ page }) => {
  await page.locator("#another-grade").selectOption("medium");
  await button(page, "Another").click();
  await expect(page).not.toHaveURL(/MONEY/);
  await page.getByRole("link", { name: "Solve" }).click();
  await expect(page.locator("#verdict")).toHaveText("Unique solution");
  await button(page, "Explain step by step").click();
  await expect(page.locator("#grade")).toHaveText("medium");
});

test("Another has sums of two words for beginners", async ({ page }) => {
  await page.locator("#another-grade").selectOption("Beginner");
  await button(page, "Another").click();
  await expect(page).not.toHaveURL(/MONEY/);
  await page.getByRole("link", { name: "Solve" }).click();
  await expect(page.locator("#text")).toHaveValue(/^\w+ \+ \w+ = \w+$/);
  await button(page, "Explain step by step").click();
  await expect(page.locator("#grade")).toHaveText("easy");
});

test("undoing a fresh start brings back the hints that were taken", async ({ page }) => {
  await page.keyboard.type("s9e5n6d7m1o0r8");
  await button(page, "The digit").click();
  await expect(page.locator("#standing")).toHaveText("Solved, with 1 hint!");
  await button(page, "Start again").click();
  await page.reload();
  await expect(page.locator("#standing")).toHaveText("8 digits to find");
  await button(page, "Undo").click();
  await expect(page.locator("#standing")).toHaveText("Solved, with 1 hint!");
});

test("where only the best will do, it says so", async ({ page }) => {
  await page.goto(address("SEND + MOST = MONEY; maximize MONEY", "play"));
  await expect(page.locator("#play-rules")).toHaveText(
    "Make MONEY as large as it can be. There is more than one way to do that.",
  );
  await page.keyboard.type("s9e3n4d2m1o0t5y7");
  await expect(page.locator("#standing")).toHaveText("It works, but is not the best");
  await page.keyboard.type("e7n8t4y6");
  await expect(page.locator("#standing")).toHaveText("Solved, with no hints!");
});

test("rules are in words, and the keypad has only the digits that they allow", async ({ page }) => {
  await page.goto(address('?? * ? = ??? [digits = "2357"]', "play"));
  await expect(page.locator("#play-rules")).toContainText("Every hidden digit is 2, 3, 5 or 7.");
  await expect(page.locator("#keypad b")).toHaveText(["2", "3", "5", "7"]);
  await button(page, "7").click();
  expect(await digitsOn(page)).toBe("7_____");
  await page.goto(address("UNITED + STATES = AMERICA [base = 11]", "play"));
  await expect(page.locator("#play-rules")).toContainText("The digit 10 is written A.");
});

test("arrows and Ctrl Z work wherever the focus is, and with Caps Lock", async ({ page }) => {
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("5");
  expect(await digitsOn(page)).toBe("_5__" + "___5" + "___5_");
  await page.locator("body").dispatchEvent("keydown", { key: "Z", ctrlKey: true, bubbles: true });
  expect(await digitsOn(page)).not.toContain("5");
  await button(page, "Another").click();
  await expect(page.locator("#play-board")).not.toHaveAttribute("aria-label", /MONEY/);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#play .tile").nth(1)).toBeFocused();
});

test("no button moves when the game is solved, or a message comes", async ({ page }) => {
  const before = await placesOfButtons(page);
  await page.keyboard.type("s9e5n6d7m1o0r8y9");
  await expect(page.locator("#slips .remark").first()).toBeVisible();
  await button(page, "Where to look").click();
  await expect(page.locator("#hint")).not.toBeEmpty();
  expect(await placesOfButtons(page)).toEqual(before);
  await button(page, "2").dblclick({ delay: 200 });
  await expect(page.locator("#standing")).toHaveText("Solved, with 1 hint!");
  expect(await placesOfButtons(page)).toEqual(before);
});

test("no button moves when the engine is slow", async ({ page }) => {
  const before = await placesOfButtons(page);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.keyboard.type("s9");
  await expect(button(page, "Stop")).toBeVisible();
  expect(await placesOfButtons(page)).toEqual(before);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  test("digits are filled in by touch", async ({ page, browserName }) => {
    test.skip(browserName === "firefox", "Playwright sends no touch over WebDriver BiDi.");
    await page.getByRole("button", { name: "O is empty, row 3" }).tap();
    await button(page, "0").tap();
    expect(await digitsOn(page)).toBe("____" + "_0__" + "_0___");
    await button(page, "Undo").tap();
    expect(await digitsOn(page)).not.toContain("0");
  });
});
