import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { address, button, digitsOn, FOLDER, test } from "./site.js";

const ENDLESS = "ABCDEFGH * IJKLMNOP % QRSTUVW = XYZ [base = 36]";

test("it opens on a solved example, for at most 600 kB", async ({ page, baseURL }) => {
  /** @type {Set<string>} */
  const files = new Set();
  page.on("request", (request) => files.add(request.url().slice(baseURL?.length) || "index.html"));
  await page.goto("./");
  await expect(page.locator("#verdict")).toHaveText("Unique solution");
  expect(await digitsOn(page)).toBe("9567" + "1085" + "10652");
  expect([...files].filter((file) => file.endsWith(".wasm"))).toEqual(["wasm/solver_bg.wasm"]);
  const sizes = [...files].map((file) => gzipSync(readFileSync(`${FOLDER}/${file}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(600_000);
});

test("each puzzle of the gallery has its solutions", async ({ page }) => {
  await page.goto("./");
  const cards = await page.locator("#gallery a").all();
  expect(cards.length).toBeGreaterThan(8);
  for (const card of cards) {
    const text = await card.locator("pre").innerText();
    await page.locator("#text").clear();
    await expect(page.locator("#verdict")).toContainText("Type a puzzle");
    await card.click();
    await expect(page.locator("#text")).toHaveValue(text);
    await expect(page.locator("#verdict")).toHaveText(/^(Unique solution|\d solutions)$/);
    await expect(page.locator("#remarks")).toBeEmpty();
  }
});

test("the verdict follows the text and the rules", async ({ page }) => {
  await page.goto("./");
  await page.getByLabel("Leading zeros").selectOption("any");
  await expect(page.locator("#verdict")).toHaveText("25 solutions");
  await page.getByLabel("Leading zeros").selectOption("single");
  await page.locator("#text").clear();
  await page.locator("#text").pressSequentially("two+two=four");
  await expect(page.locator("#verdict")).toHaveText("7 solutions");
  await expect(page.locator("#read-as")).toHaveText("Read as two + two = four");
  const last = page.locator("#answers button").nth(6);
  await last.click();
  expect(await digitsOn(page)).toBe((await last.innerText()).replace(/\D/g, ""));
  await page.locator("#base").selectOption("8");
  await expect(page.locator("#verdict")).toHaveText("5 solutions");
  await page.locator("#text").fill("A + B = CDE");
  await expect(page.locator("#verdict")).toHaveText("No solution");
});

test("an error marks its place, whatever characters come before", async ({ page }) => {
  await page.goto(address("🐙É + 🐙 = B @ C"));
  await expect(page.locator("#marks mark")).toHaveText("@");
  await expect(page.locator("#remarks")).toContainText("@");
  await expect(page.locator("#verdict")).toHaveText("Not a puzzle yet");
});

test("a warning marks its place, and offers the likelier reading", async ({ page }) => {
  await page.goto(address("▢▢ + ▢ = 12"));
  await expect(page.locator("#marks mark")).toContainText("▢");
  await page.locator("#remarks").getByRole("link").click();
  await expect(page.locator("#verdict")).toHaveText("3 solutions");
});

test("the puzzles of a pasted file are offered one by one", async ({ page }) => {
  await page.goto(address("# Two classics\nSEND + MORE = MONEY\nTWO + TWO = FOUR"));
  await page.locator("#remarks").getByRole("link", { name: "TWO + TWO = FOUR" }).click();
  await expect(page.locator("#verdict")).toHaveText("7 solutions");
});

test("a puzzle with no solution names the rule that is in the way", async ({ page }) => {
  await page.goto(address("WRONG + RIGHT = WHITE"));
  await expect(page.locator("#verdict")).toHaveText("No solution");
  await expect(page.locator("#near-miss")).toContainText("There is one if a word may start with 0");
  await page.getByRole("link", { name: "Solve that puzzle" }).click();
  await expect(page.locator("#text")).toHaveValue("WRONG + RIGHT = WHITE [zeros = any]");
  await expect(page.locator("#verdict")).toHaveText(/^(Unique solution|\d+ solutions)$/);
  await expect(page.locator("#near-miss")).toBeEmpty();
});

test("goals are answered", async ({ page }) => {
  await page.goto(address("SEND + MOST = MONEY; maximize MONEY; find T"));
  await expect(page.locator("#findings p")).toHaveText(["At best, MONEY = 10876", "T = 2, 4"]);
});

test("millions of solutions give a count and the first few", async ({ page }) => {
  await page.goto(address("ABCDEFGHIJ > 0"));
  await expect(page.locator("#verdict")).toHaveText("3,265,920 solutions");
  await expect(page.locator("#answers button")).toHaveCount(12);
});

test("a long search shows progress, and is stopped or replaced", async ({ page }) => {
  await page.goto(address(ENDLESS));
  await expect(page.locator("#solve-task")).toContainText("tried");
  await button(page, "Stop").press("Enter");
  await expect(page.locator("#verdict")).toContainText("Stopped");
  await expect(page.locator("#solve")).toBeFocused();
  await page.locator("#text").fill(`${ENDLESS} `);
  await expect(page.locator("#solve-task")).toContainText("tried");
  await page.locator("#text").fill("TO + GO = OUT");
  await expect(page.locator("#verdict")).toHaveText("Unique solution");
  await expect(button(page, "Stop")).toBeHidden();
});

test("a count that is stopped keeps what it has found", async ({ page }) => {
  await page.goto(address("ABCDEFGH * IJKLMNOP > QRSTUVWXYZ [base = 36]"));
  await expect(page.locator("#solve-task")).toContainText(/(thousand|million|billion) found/);
  await button(page, "Stop").click();
  await expect(page.locator("#verdict")).toHaveText(/^Stopped, with at least \d+(,\d{3})+ solutions$/);
});

test("the controls show the rules that a puzzle sets for itself", async ({ page }) => {
  const base = page.locator("#base");
  const zeros = page.locator("#zeros");
  await page.goto("./");
  await page.getByRole("link", { name: "Another base" }).click();
  await expect(base).toHaveValue("11");
  await expect(base).toBeDisabled();
  await page.locator("#text").fill("SEND + MORE = MONEY [zeros = any]");
  await expect(page.locator("#verdict")).toHaveText("25 solutions");
  await expect(base).toHaveValue("10");
  await expect(base).toBeEnabled();
  await expect(zeros).toHaveValue("any");
  await page.locator("#text").clear();
  await expect(zeros).toHaveValue("single");
});

test("the explanation unfolds, and lights each step's column", async ({ page }) => {
  await page.goto("./");
  await button(page, "Explain step by step").click();
  await expect(page.locator("#steps li")).toHaveCount(1);
  await expect(page.locator(".band")).toHaveText(["5"]);
  expect(await digitsOn(page)).toBe("____" + "1___" + "1____");
  await page.keyboard.press("Enter");
  await expect(page.locator("#steps li")).toHaveCount(2);
  await expect(page.locator(".band")).toHaveText(["4"]);
  await button(page, "Show all").click();
  await expect(page.locator("#summary")).toContainText("only solution");
  expect(await digitsOn(page)).toBe("9567" + "1085" + "10652");
});

test("a module that fails to load is reported, and tried again", async ({ page }) => {
  await page.route("**/tutor_bg.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await button(page, "Explain step by step").click();
  await expect(page.getByRole("alert")).toContainText("did not load");
  await button(page, "Explain step by step").click();
  await expect(page.locator("#steps li")).toHaveCount(1);
});
