// Pages that hold many figures: the lessons, and a host page with ten embeds.
import { mkdtempSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { host } from "../lib/site.js";
import { SINGLE_FILE, quantile, sliderDrag, stepRow, timeUntil } from "./measure.js";

/** @type {import("./measure.js").Section} */
export async function lessons({ url, newPage }) {
  const table = [];
  for (const lesson of ["accuracy-vs-balanced", "negative-scores"]) {
    /** @type {Record<string, string>} */
    const row = { Lesson: lesson };
    for (const [edition, address] of [
      ["Site ms", url],
      ["Single file ms", SINGLE_FILE],
    ]) {
      const page = await newPage();
      await page.goto(`${address}#/learn`);
      await page.locator(".cards").first().waitFor();
      const open = `location.hash = "#/learn/${lesson}"`;
      row[edition] = (await timeUntil(page, open, "[data-figure] [data-value]")).toFixed(0);
    }
    table.push(row);
  }
  return table;
}

/** @type {import("./measure.js").Section} */
export async function embeds({ newPage }) {
  const folder = mkdtempSync(join(tmpdir(), "metric-explainer-"));
  cpSync("dist", join(folder, "explainer"), { recursive: true });
  const figure = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    `<p style="height:300px">Text</p><metric-explainer state="threshold?t=0.${index}5&show=chart,scores">…</metric-explainer>`;
  const figures = Array.from({ length: 10 }, figure).join("");
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><script defer src="explainer/embed.js"></script>${figures}`,
  );
  const docs = await host(folder);
  const page = await newPage();
  await page.goto(docs.url);
  const first = page.locator("metric-explainer iframe").first().contentFrame();
  await first.locator("[data-value]").first().waitFor();
  const scroll = () =>
    page.evaluate(async () => {
      const gaps = [];
      scrollTo(0, 0);
      for (let last = performance.now(); scrollY + innerHeight < document.body.scrollHeight;) {
        scrollBy(0, 20);
        await new Promise(requestAnimationFrame);
        gaps.push(performance.now() - last);
        last = performance.now();
      }
      return gaps;
    });
  const table = [];
  for (const name of ["scrolling while ten figures load", "scrolling once they have loaded"]) {
    const gaps = await scroll();
    const fetches = docs.requests.filter((path) => path.endsWith(".wasm")).length;
    const [median, p95] = [0.5, 0.95].map((share) => quantile(gaps, share).toFixed(1));
    table.push({
      Step: `frame, ${name}`,
      "Median ms": median,
      "p95 ms": p95,
      "Wasm fetches": fetches,
    });
  }
  table.push(await stepRow("slider, in an embed", page, await sliderDrag(page, first)));
  docs.close();
  rmSync(folder, { recursive: true });
  return table;
}
