// Appended to the reader's generated script, which defines wasm_bindgen.
/* global wasm_bindgen */
{
  /** @type {(module: unknown) => void} */
  let start;
  const ready = new Promise((resolve) => (start = resolve)).then((module) =>
    wasm_bindgen({ module_or_path: module }),
  );

  const CHUNK_BYTES = 4e6;

  /**
   * Reads slices, two ahead. A blob's own stream would run ahead until it held the whole file.
   * @param {Blob | ArrayBuffer} input
   */
  const chunksOf = (input) => {
    let start = 0;
    const request = () => {
      const slice = input.slice(start, (start += CHUNK_BYTES));
      const bytes = Promise.resolve(slice instanceof Blob ? slice.arrayBuffer() : slice);
      // A failure is reported when its turn comes.
      bytes.catch(() => {});
      return bytes;
    };
    const ahead = [request(), request()];
    return async () => {
      ahead.push(request());
      const chunk = await ahead.shift();
      return chunk?.byteLength ? new Uint8Array(chunk) : undefined;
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
