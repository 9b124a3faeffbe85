// Appended to the reader's generated script, which defines wasm_bindgen.
/* global wasm_bindgen */
{
  /** @type {(module: unknown) => void} */
  let start;
  const ready = new Promise((resolve) => (start = resolve)).then((module) =>
    wasm_bindgen({ module_or_path: module }),
  );

  /** @param {Blob | ArrayBuffer} input */
  const chunksOf = (input) => {
    const whole = input instanceof Blob ? input.stream() : new Response(input).body;
    const stream = /** @type {ReadableStream} */ (whole).getReader();
    /** @type {Uint8Array<ArrayBuffer> | undefined} */
    let chunk;
    return async () => {
      // Frees the last chunk now. Left to the collector, tens of megabytes would pile up.
      chunk?.buffer.transfer(0);
      chunk = (await stream.read()).value;
      return chunk;
    };
  };

  // The page sends the module once, and then requests, in either order.
  onmessage = async ({ data }) => {
    if (!Array.isArray(data)) return start(data);
    const [input, answers] = data;
    try {
      await ready;
      await wasm_bindgen.read(chunksOf(input), input.size ?? input.byteLength, answers);
    } catch (error) {
      postMessage(String(error));
    }
  };

  // A crash inside the reading surfaces here.
  onunhandledrejection = ({ reason }) => postMessage(String(reason));
}
