// Appended to the reader's generated script, which defines wasm_bindgen.
// Bytes come in and scores go out through buffers that are used again and again. New ones would
// pile up until the reading ended, since nothing in it prompts the collector.
/* global wasm_bindgen */
{
  /** @type {(module: unknown) => void} */
  let start;
  const ready = new Promise((resolve) => (start = resolve)).then((module) =>
    wasm_bindgen({ module_or_path: module }),
  );

  let isAsked = false;
  // A step at a time, so that a request waits for one at most.
  const warmUp = (step = 0) =>
    setTimeout(() => !isAsked && wasm_bindgen.warm_up(step) && warmUp(step + 1));
  ready.then(
    () => warmUp(),
    () => {},
  );

  const CHUNK_BYTES = 1 << 21;

  /** @param {Blob} input */
  async function* streamed(input) {
    const reader = input.stream().getReader({ mode: "byob" });
    try {
      for (let buffer = new ArrayBuffer(CHUNK_BYTES); ;) {
        const { done, value } = await reader.read(new Uint8Array(buffer));
        if (done) return;
        yield value;
        buffer = value.buffer;
      }
    } finally {
      reader.cancel().catch(() => {});
    }
  }

  /**
   * For WebKit, whose streams cannot fill a given buffer.
   * @param {Blob | ArrayBuffer} input
   */
  async function* sliced(input) {
    for (let from = 0; ; from += CHUNK_BYTES) {
      const slice = input.slice(from, from + CHUNK_BYTES);
      const bytes = new Uint8Array(slice instanceof Blob ? await slice.arrayBuffer() : slice);
      if (!bytes.length) return;
      yield bytes;
    }
  }

  /** @param {Blob | ArrayBuffer} input */
  const chunksOf = (input) => {
    try {
      new Blob().stream().getReader({ mode: "byob" });
      return input instanceof Blob ? streamed(input) : sliced(input);
    } catch {
      return sliced(input);
    }
  };

  /** @type {(piece: Float64Array) => void} */
  let onReturn;

  /**
   * Lends a piece of a column to the page, and resolves to it when it comes back.
   * @param {number} column
   * @param {number} length
   * @param {Float64Array} piece
   */
  const lend = (column, length, piece) => {
    postMessage([column, length, piece], { transfer: [piece.buffer] });
    return new Promise((resolve) => (onReturn = resolve));
  };

  /** A failed allocation and a fault in the reader both end in a trap. Its memory tells them apart. */
  const reportCrash = async (/** @type {unknown} */ error) => {
    const memory = await ready.then(
      ({ memory }) => memory,
      () => undefined,
    );
    let isFull = error instanceof RangeError && /memory|alloc/i.test(error.message);
    try {
      // As much again, which is what a growing list asks for.
      memory?.grow(memory.buffer.byteLength / 65536);
    } catch {
      isFull = true;
    }
    if (isFull) {
      postMessage(
        "The file reader ran out of memory. Close other tabs and try again, or open fewer rows.",
      );
    } else if (error instanceof DOMException) {
      postMessage(
        `The file could not be read. It may have been moved or changed: open it again. (${error})`,
      );
    } else {
      postMessage(
        `The file reader crashed. That is a fault in this app, not in your data. Reload the page and try again, or save the data in another form. (${error})`,
      );
    }
  };

  // The page sends the module once, and then requests, in either order.
  onmessage = async ({ data }) => {
    if (data instanceof Float64Array) return onReturn(data);
    if (!Array.isArray(data)) return start(data);
    isAsked = true;
    const [input, answers] = data;
    const chunks = chunksOf(input);
    const nextChunk = async () => (await chunks.next()).value;
    try {
      await ready;
      await wasm_bindgen.read(nextChunk, lend, input.size ?? input.byteLength, answers);
    } catch (error) {
      reportCrash(error);
    }
    chunks.return();
  };

  // A crash inside the reading surfaces here.
  onunhandledrejection = ({ reason }) => reportCrash(reason);
}
