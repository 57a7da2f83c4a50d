// What the tests of Set and of its worksheet share.

/**
 * A puzzle, with the fields that the first release stored.
 * @param {string} text
 */
export function stored(text, isPicked = false) {
  return { text, drawing: text.replace(/ ([+=]) /g, "\n$1 "), grade: "easy", ...(isPicked && { isPicked }) };
}

export const PUZZLES = [
  stored("SEND + MORE = MONEY", true),
  stored("TO + GO = OUT"),
  stored("FORTY + TEN + TEN = SIXTY", true),
];

/**
 * Opens Set on these stored values.
 * @param {import("@playwright/test").Page} page
 * @param {Record<string, unknown>} values
 */
export async function openSet(page, values = {}) {
  await page.goto("./#view=set");
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`verbal.${key}`, JSON.stringify(value));
  }, Object.entries(values));
  await page.reload();
  await page.locator("#make-sheet", { hasText: "Print" }).waitFor();
}

/**
 * The texts of the puzzles that have these boxes.
 * @param {import("@playwright/test").Page} page
 */
export function textsOf(page, boxes = "#made input") {
  return page.locator(boxes).evaluateAll((all) => all.map((box) => box.ariaLabel ?? ""));
}
