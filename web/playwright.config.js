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
  use: {
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
});
