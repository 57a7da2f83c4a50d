// Runs a test program that was built for wasm32-unknown-unknown. It cannot print there, and a failed test traps.
import { readFile } from "node:fs/promises";

/** @type {string} */
const path = process.argv[2] ?? "";
const { instance } = await WebAssembly.instantiate(await readFile(path));
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
process.exitCode = main(0, 0);
console.log(`${path}: ${process.exitCode === 0 ? "ok" : "failed"}`);
