// Runs one module of the engine. The first message brings the module, and each later one is a call.

/** @type {Record<string, (...values: unknown[]) => unknown>} */
let calls;

addEventListener("message", async ({ data }) => {
  try {
    if (data.compiled) {
      calls = await import(`../wasm/${data.module}.js`);
      await calls.default?.({ module_or_path: data.compiled });
      postMessage({ ready: true });
    } else {
      postMessage({ value: calls[data.name]?.(...data.values) });
    }
  } catch (error) {
    const isRefusal = error instanceof Error && error.name === "Error";
    postMessage(isRefusal ? { error: error.message } : { crash: String(error) });
  }
});
