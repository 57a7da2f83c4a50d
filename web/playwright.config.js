import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = process.env.PATH?.split(delimiter) ?? [];
const chromium = folders.map((folder) => join(folder, "chromium")).find(existsSync);
if (!chromium) throw new Error("The browser tests need `chromium` on the PATH.");

export default defineConfig({
  testDir: "tests",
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
  use: {
    baseURL: process.env.PLAYGROUND_ADDRESS,
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
});
