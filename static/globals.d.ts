/** Defined by the script that wasm-bindgen generates for the reader. */
declare const wasm_bindgen: {
  (options: { module_or_path: unknown }): Promise<unknown>;
  read(
    next: () => Promise<unknown>,
    lend: (column: number, length: number, piece: Float64Array) => Promise<unknown>,
    size: number,
    answers: Uint8Array,
  ): Promise<void>;
};
