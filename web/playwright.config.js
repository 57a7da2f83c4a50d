import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/**
 * The first of these programs that is on the PATH.
 * @param {string[]} names
 */
function installed(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`The browser tests need ${names.join(" or ")} on the PATH.`);
  return path;
}

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  outputDir: "../target/web-tests",
  reporter: "list",
  fullyParallel: true,
  // These only end a test that hangs. None is timed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  webServer: {
    // The page must not take itself to be at the root.
    command: "cargo xtask web --no-build --port 0 --below some/path",
    // Playwright puts the named group in the environment, where the tests find it.
    wait: { stdout: /Serving it at (?<playground_address>\S+) until/ },
    timeout: 600_000,
  },
  use: { baseURL: process.env.PLAYGROUND_ADDRESS },
  projects: [
    {
      name: "chromium",
      use: { launchOptions: { executablePath: installed("chromium"), args: ["--disable-gpu", "--disable-quic"] } },
    },
    {
      name: "firefox",
      // This channel drives Firefox as it is released, over WebDriver BiDi. From Playwright 1.65 on, it sends a
      // command that Firefox ESR 153 lacks, which is why `package.json` holds that back.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: installed("firefox-esr", "firefox") },
      },
    },
  ],
});
