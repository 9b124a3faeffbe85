// From choosing a file to its score on screen, beside pandas and Polars on the same file.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { watchMemory } from "../lib/memory.js";
import { SINGLE_FILE, quantile, sliderDrag, stepRow } from "./measure.js";

/** @typedef {import("./measure.js").Page} Page */

/** @type {[name: string, shape: string, extension: string, rows: number][]} */
const INPUTS = [
  ["label and score", "scores", "csv", 1e7],
  ["label, score and weight", "weighted", "csv", 1e7],
  ["text labels", "labels", "csv", 5e6],
  ["30 columns, quoted text", "wide", "csv", 5e5],
  ["JSON Lines", "labels", "jsonl", 2e6],
  ["xlsx", "labels", "xlsx", 2e5],
  ["1,000 classes", "classes", "csv", 2e6],
];
const RUNS = 3;

/**
 * Seconds from the input's event to the frame after its score is in the page, and that score.
 * @param {Page} page
 * @param {() => Promise<unknown>} give
 * @returns {Promise<{ seconds: number, balanced: number }>}
 */
export async function timeReading(page, give) {
  await page.locator("input[type=file]").waitFor();
  const watch = await page.evaluateHandle(() => {
    let start = 0;
    for (const kind of ["paste", "input"])
      addEventListener(kind, () => (start ||= performance.now()), { capture: true, once: true });
    const result = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!start || !document.querySelector(".understood")) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const score = document.querySelector('[data-metric="balanced-accuracy"]');
          const balanced = Number(score?.getAttribute("data-value"));
          resolve({ seconds: (performance.now() - start) / 1000, balanced });
        });
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return { result };
  });
  await give();
  return watch.evaluate(({ result }) => result);
}

/**
 * Runs `use` on a generated file, with the peers' results for it.
 * @template T
 * @param {string} shape
 * @param {string} extension
 * @param {number} rows
 * @param {(path: string, peers: { balanced: number, pandas: number, eager?: number, lazy?: number }) => Promise<T>} use
 */
export async function withFile(shape, extension, rows, use) {
  const folder = mkdtempSync(join(tmpdir(), "metric-explainer-"));
  const path = join(folder, `input.${extension}`);
  try {
    const peers = execFileSync("python", [
      "scripts/python/import_peers.py",
      shape,
      `${rows}`,
      path,
    ]);
    return await use(path, JSON.parse(peers.toString()));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @type {import("./measure.js").Section} */
export async function imports({ url, newPage }) {
  const table = [];
  const only = new RegExp(process.env.BENCH_INPUTS ?? "");
  for (const [name, shape, extension, most] of INPUTS.filter(([name]) => only.test(name))) {
    for (const rows of [most / 10, most]) {
      const row = await withFile(shape, extension, rows, async (path, peers) => {
        const times = [];
        const growths = [];
        for (let run = 0; run < RUNS; run++) {
          const page = await newPage();
          await page.goto(`${url}#/check`, { waitUntil: "networkidle" });
          // As for a person, the reader starts while the file dialog is open.
          await page.locator("input[type=file]").focus();
          await page.waitForTimeout(500);
          const peakGrowth = await watchMemory(page);
          const { seconds, balanced } = await timeReading(page, () =>
            page.setInputFiles("input[type=file]", path),
          );
          if (!(Math.abs(balanced - peers.balanced) < 1e-12))
            throw new Error(`${name}: ${balanced}, not ${peers.balanced}`);
          times.push(seconds);
          growths.push(peakGrowth());
        }
        return {
          Input: name,
          Rows: rows.toLocaleString("en"),
          MB: (statSync(path).size / 1e6).toFixed(0),
          "Ours s": quantile(times, 0.5).toFixed(2),
          "pandas s": peers.pandas.toFixed(2),
          "Polars s": peers.eager?.toFixed(2) ?? "",
          "Lazy Polars s": peers.lazy?.toFixed(2) ?? "",
          "Peak growth MB": (Math.max(...growths) / 1e6).toFixed(0),
        };
      });
      table.push(row);
    }
  }
  return table;
}

/** @type {import("./measure.js").Section} */
export async function pastes({ url, newPage }) {
  const table = [];
  for (const [size, address] of /** @type {const} */ ([
    [3, url],
    [10, url],
    [100, url],
    [3, SINGLE_FILE],
  ])) {
    const page = await newPage();
    await page.goto(`${address}#/check`, { waitUntil: "networkidle" });
    await page.context().grantPermissions(["clipboard-write"]);
    const box = page.getByRole("textbox", { name: "Paste a matrix" });
    const paste = async (/** @type {number} */ salt) => {
      const row = (/** @type {number} */ r) =>
        Array.from({ length: size }, (_, c) => (r * c + salt) % 91).join(" ");
      const text = `[${Array.from({ length: size }, (_, r) => `[${row(r)}]`).join("\n ")}]`;
      await box.clear();
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      return (1000 * (await timeReading(page, () => box.press("Control+v"))).seconds).toFixed(0);
    };
    table.push({
      Paste: `${size} classes${address === url ? "" : ", single file"}`,
      "First ms": await paste(1),
      "Next ms": await paste(2),
    });
  }
  return table;
}

/** @type {import("./measure.js").Section} */
export function largeSlider({ url, newPage }) {
  return withFile("scores", "csv", 1e7, async (path) => {
    const page = await newPage();
    await page.goto(`${url}#/check`);
    await page.setInputFiles("input[type=file]", path);
    await page.getByRole("button", { name: "Open in the threshold view" }).click();
    return [await stepRow("slider, ten million rows", page, await sliderDrag(page))];
  });
}
