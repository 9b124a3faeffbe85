// Inputs that are wide, wordy or in many folds, at one and ten times the size.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { watchMemory } from "../lib/memory.js";

/**
 * @param {number} length
 * @param {(index: number) => string} item
 */
const joined = (length, item, separator = "\n") =>
  Array.from({ length }, (_, index) => item(index)).join(separator);

/** @param {number} row */
const pair = (row) => `${row % 2},${row % 5 ? row % 2 : 1 - (row % 2)}`;

/** @type {{ name: string, most: number, write: (size: number) => string, answer?: string, isPasted?: boolean }[]} */
const SHAPES = [
  {
    name: "Columns, in 80 rows",
    most: 10_000,
    write: (size) =>
      `actual,predicted,${joined(size - 2, (at) => `feature_${at}`, ",")}\n` +
      joined(
        80,
        (row) => `${pair(row)},${joined(size - 2, (at) => `${((row + 7) * at) % 997}`, ",")}`,
      ),
  },
  {
    name: "Words in each of twelve cells",
    most: 30_000,
    write: (size) =>
      "text,actual,predicted\n" +
      joined(12, (row) => `${joined(size, (at) => `word${row * at}`, " ")},${pair(row)}`),
  },
  {
    name: "Folds of 1,000 classes",
    most: 100,
    answer: "All of them",
    write: (size) =>
      "fold,actual,predicted\n" +
      joined(size * 3000, (row) => {
        const [fold, actual] = [Math.floor(row / 3000), row % 1000];
        return `${fold},c${actual},c${row % 7 ? actual : (row * 31) % 997}`;
      }),
  },
  {
    name: "Pasted rows",
    most: 100_000,
    isPasted: true,
    write: (size) => `actual,predicted\n${joined(size, pair)}`,
  },
];

/** @type {import("./measure.js").Section} */
export async function shapes({ url, newPage }) {
  const table = [];
  const folder = mkdtempSync(join(tmpdir(), "metric-explainer-"));
  for (const { name, most, write, answer, isPasted } of SHAPES) {
    for (const size of [most / 10, most]) {
      const [page, text] = [await newPage(), write(size)];
      await page.context().grantPermissions(["clipboard-write"]);
      await page.goto(`${url}#/check?m=1,1;1,1`, { waitUntil: "networkidle" });
      await page.getByRole("textbox", { name: "Paste a matrix" }).focus();
      if (isPasted) await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.waitForTimeout(500);
      const peakGrowth = await watchMemory(page);
      const holds = await page.evaluateHandle(() => {
        const durations = [0];
        const observer = new PerformanceObserver((list) =>
          durations.push(...list.getEntries().map((task) => task.duration)),
        );
        observer.observe({ type: "longtask" });
        return durations;
      });
      const path = join(folder, "input.csv");
      writeFileSync(path, text);
      const start = performance.now();
      await (isPasted
        ? page.keyboard.press("Control+v")
        : page.setInputFiles("input[type=file]", path));
      if (answer) await page.getByRole("button", { name: answer }).click();
      await page.locator(answer ? ".compare" : ".understood").waitFor();
      const seconds = (performance.now() - start) / 1000;
      await page.waitForTimeout(1000);
      const longest = await holds.evaluate((durations) => Math.max(...durations));
      table.push({
        Shape: name,
        Size: size.toLocaleString("en"),
        MB: (text.length / 1e6).toFixed(1),
        Seconds: seconds.toFixed(2),
        "Longest hold ms": longest ? longest.toFixed(0) : "under 50",
        "Peak growth MB": (peakGrowth() / 1e6).toFixed(0),
      });
    }
  }
  rmSync(folder, { recursive: true });
  return table;
}
