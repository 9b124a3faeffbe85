// The same links, small and large, through the app, an embed and the single file.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { host } from "../lib/site.js";
import { SINGLE_FILE, quantile } from "./measure.js";

let seed = 7;
const random = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
/** @type {<T>(length: number, item: (index: number) => T) => T[]} */
const list = (length, item) => Array.from({ length }, (_, index) => item(index));
const matrix = (/** @type {number} */ size) =>
  list(size, (row) => list(size, (column) => random(row === column ? 9000 : 300))).join(";");
const groups = (/** @type {number} */ count) => list(count, () => `m=${matrix(4)}`).join("&");
const counts = list(2, () => list(100, () => random(90_000))).join(";");

const LINKS = [
  ["Crowd, 2 classes", `matrix?m=${matrix(2)}&show=crowd,scores`],
  ["Crowd, 20 classes", `matrix?m=${matrix(20)}&show=crowd,scores`],
  ["Figures, 1,910 cases", "check?given=accuracy:0.725,precision:0.387,recall:0.624,cases:1910"],
  ["Figures, 73 million cases", "check?given=accuracy:0.8127,f1:0.441,mcc:0.35,cases:73000000"],
  ["Verdict, 3 classes", `check?m=${matrix(3)}&reported=0.4417`],
  ["Verdict, 40 classes", `check?m=${matrix(40)}&reported=0.4417`],
  ["Gap, 2 groups", `compare?${groups(2)}&groups`],
  ["Gap, 100 groups", `compare?${groups(100)}&groups`],
  ["A link with the slider", `threshold?data=counts&axis=0,1&counts=${counts}&start=0.5`],
];

/** @type {import("./measure.js").Section} */
export async function interfaces({ newPage }) {
  const folder = mkdtempSync(join(tmpdir(), "metric-explainer-"));
  cpSync("dist", folder, { recursive: true });
  const { url, close } = await host(folder);
  const table = [];
  for (const [name, link] of LINKS) {
    const element = `<metric-explainer state="${link}"></metric-explainer>`;
    writeFileSync(
      join(folder, "docs.html"),
      `<!doctype html><script defer src="embed.js"></script>${element}`,
    );
    /** @type {Record<string, string>} */
    const row = { Link: name };
    for (const [way, address] of [
      ["App ms", `${url}#/${link}`],
      ["Embed ms", `${url}docs.html`],
      ["Single file ms", `${SINGLE_FILE}#/${link}`],
    ]) {
      const times = [];
      for (let run = 0; run < 3; run++) {
        const page = await newPage();
        // Each frame notes when its first score is in it, by the clock that they share.
        await page.addInitScript(`new MutationObserver(() => {
          if (document.querySelector("#app > main [data-metric]")) top.scored ??= Date.now();
        }).observe(document, { childList: true, subtree: true })`);
        await page.goto(address);
        const time = await page.waitForFunction(
          () => Reflect.get(window, "scored") - performance.timeOrigin,
        );
        times.push(Number(await time.jsonValue()));
      }
      row[way] = quantile(times, 0.5).toFixed(0);
    }
    table.push(row);
  }
  close();
  rmSync(folder, { recursive: true });
  return table;
}
