// Whether long use grows the page: its WebAssembly memory, script heap and nodes, early and late.

/** @type {import("./measure.js").Section} */
export async function memory({ url, newPage }) {
  const rows = Array.from(
    { length: 400_000 },
    (_, row) => `${row % 2},${((row * 7919) % 100_003) / 100_003}`,
  );
  const buffer = Buffer.from(`actual,score\n${rows.join("\n")}`);
  /** @type {[string, string, (page: import("./measure.js").Page) => Promise<unknown>][]} */
  const uses = [
    [
      "10,000 slider steps",
      "threshold",
      (page) =>
        page
          .locator("input[type=range]")
          .evaluate(async (/** @type {HTMLInputElement} */ slider) => {
            for (let step = 0; step < 2000; step++) {
              slider.value = String((step % 1000) / 1000);
              slider.dispatchEvent(new Event("input", { bubbles: true }));
              await new Promise((next) =>
                step % 50 ? queueMicrotask(() => next(0)) : setTimeout(next),
              );
            }
          }),
    ],
    [
      "50 imports of 400,000 scores",
      "check",
      async (page) => {
        for (let round = 0; round < 10; round++) {
          await page.setInputFiles("input[type=file]", {
            name: "scores.csv",
            mimeType: "text/csv",
            buffer,
          });
          await page.locator(".understood").waitFor();
        }
      },
    ],
  ];
  const table = [];
  for (const [name, link, useAFifth] of uses) {
    const page = await newPage();
    await page.addInitScript(() => {
      const instantiate = WebAssembly.instantiate;
      /** @param {any} module @param {any} imports */
      const noting = async (module, imports) =>
        Object.assign(window, { instance: await instantiate(module, imports) }).instance;
      Object.assign(WebAssembly, { instantiate: noting });
    });
    await page.goto(`${url}#/${link}`);
    const devtools = await page.context().newCDPSession(page);
    const size = async () => {
      await devtools.send("HeapProfiler.collectGarbage");
      const wasm = Number(await page.evaluate("instance.exports.memory.buffer.byteLength"));
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      return `${((wasm + usedSize) / 1e6).toFixed(1)} MB, ${nodes} nodes`;
    };
    await useAFifth(page);
    const early = await size();
    for (let fifth = 1; fifth < 5; fifth++) await useAFifth(page);
    table.push({ Use: name, "After a fifth": early, "At the end": await size() });
  }
  return table;
}
