// Calls into WebAssembly, in a worker, so that the page never waits.

/**
 * @typedef {object} Modules
 * @property {typeof import("../wasm/solver.js")} solver
 * @property {typeof import("../wasm/tutor.js")} tutor
 * @property {typeof import("../wasm/coder.js")} coder
 */

/** @typedef {import("../wasm/solver.js").SolveNote | import("../wasm/tutor.js").SetNote} Note */

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {unknown[]} values
 * @property {(note: Note) => void} onNote
 * @property {(end: { value?: unknown, error?: string }) => void} onEnd
 */

/** How long an unwanted call may go on. Most end in less time than a new worker takes to start. */
const GRACE_MS = 25;

/** @type {Map<keyof Modules, Promise<WebAssembly.Module>>} */
const downloads = new Map();

/** One worker, which serves only the latest call. A running call cannot be reached, so to stop it ends the worker. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  #isIdle = false;
  /** @type {Call | undefined} */
  #running;
  /** @type {Call | undefined} */
  #wanted;
  #graceTimer = 0;
  #module;

  /** @param {keyof Modules} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Makes this the only call that is heard from, or none.
   * @param {Call | undefined} call
   */
  want(call) {
    this.#wanted = call;
    if (this.#running) this.#graceTimer ||= setTimeout(() => this.#restart(), GRACE_MS);
    else this.#advance();
  }

  #advance() {
    if (!this.#wanted) return;
    if (!this.#worker) {
      this.#spawn();
    } else if (this.#isIdle) {
      this.#isIdle = false;
      this.#running = this.#wanted;
      this.#worker.postMessage({ name: this.#running.name, values: this.#running.values });
    }
  }

  async #spawn() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const fail = () => this.#worker === worker && this.#fail("part of this page did not load; check the connection");
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#worker === worker && this.#hear(data);
    worker.onerror = fail;
    try {
      worker.postMessage({ module: this.#module, compiled: await download(this.#module) });
    } catch (error) {
      downloads.delete(this.#module);
      if (error instanceof WebAssembly.CompileError) this.#fail("this browser cannot run WebAssembly with SIMD");
      else fail();
    }
  }

  /** @param {Note | { crash?: string, value?: unknown, error?: string }} message */
  #hear(message) {
    const call = this.#running === this.#wanted ? this.#wanted : undefined;
    if ("note" in message) {
      call?.onNote(message);
    } else if (message.crash) {
      if (call || !this.#running) this.#fail(`the engine broke down (${message.crash})`);
      else this.#restart();
    } else {
      this.#rest(true);
      if (call) this.#wanted = undefined;
      this.#advance();
      call?.onEnd(message);
    }
  }

  /** @param {string} error */
  #fail(error) {
    const call = this.#wanted;
    this.#wanted = undefined;
    this.#restart();
    call?.onEnd({ error });
  }

  #restart() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#rest(false);
    this.#advance();
  }

  /** @param {boolean} isIdle */
  #rest(isIdle) {
    clearTimeout(this.#graceTimer);
    this.#graceTimer = 0;
    this.#running = undefined;
    this.#isIdle = isIdle;
  }
}

/**
 * It does not stream, since that needs the host to know the type of a `.wasm` file.
 * @param {keyof Modules} module
 */
function download(module) {
  const compile = async () => {
    const response = await fetch(new URL(`../wasm/${module}_bg.wasm`, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    return WebAssembly.compile(await response.arrayBuffer());
  };
  const compiled = downloads.get(module) ?? compile();
  downloads.set(module, compiled);
  return compiled;
}
