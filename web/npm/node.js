// The package's entry under Node, which cannot fetch a file as a browser does.

import { readFileSync } from "node:fs";
import { initSync } from "./wasm/tutor.js";

initSync({ module: readFileSync(new URL("wasm/tutor_bg.wasm", import.meta.url)) });

export * from "./index.js";
