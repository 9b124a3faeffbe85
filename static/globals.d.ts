/** Defined by the script that wasm-bindgen generates for the reader. */
declare const wasm_bindgen: {
  (options: { module_or_path: unknown }): Promise<{ memory: WebAssembly.Memory }>;
  read(
    next: () => Promise<unknown>,
    lend: (column: number, length: number, piece: Float64Array) => Promise<unknown>,
    size: number,
    answers: Uint8Array,
  ): Promise<void>;
  warm_up(step: number): boolean;
};

/** Defined by support.js. */
declare var explainerSupport: {
  canRun: boolean;
  report(message: string, canReload?: boolean): void;
};

/** Defined by assets.js. */
declare var explainerAssets: {
  has(name: string): boolean;
  addressOf(name: string): string;
  read<T>(name: string, use: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>): Promise<T>;
  importScript(name: string): Promise<{ default(module: object): Promise<unknown> }>;
};

/** Defined by place.js. */
declare var explainerPlace: {
  home: string;
  lessonHere(): string | undefined;
  link(): string;
  addressOf(link: string): string;
  sharedAddressOf(link: string): string;
  folder(): string | undefined;
};

/** Defined by takeover.js. The rest of it is for `src/browser/boot.rs`. */
declare var explainerTakeover: {
  expect(retire?: () => string): void;
  dropStill(): void;
  [forTheApp: string]: Function;
};
