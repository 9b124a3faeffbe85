// From the answer that opens a comparison to its gap, and a change of pair afterwards.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timeUntil } from "./measure.js";

const SHAPES = [
  { rows: 1e4, classes: 2, groups: 4, models: 1 },
  { rows: 2e6, classes: 2, groups: 100, models: 1 },
  { rows: 2e6, classes: 1000, groups: 100, models: 1 },
  { rows: 2e6, classes: 2, groups: 1, models: 3 },
  { rows: 1e5, classes: 10, groups: 1, models: 100 },
];

/** @param {(typeof SHAPES)[number]} shape */
function csv({ rows, classes, groups, models }) {
  let seed = 1;
  const random = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const names = Array.from({ length: models }, (_, model) => `pred_${model}`);
  const lines = [`shop,actual,${names}`];
  for (let row = 0; row < rows; row++) {
    const actual = random(classes);
    const predictions = names.map(() => `c${random(5) ? actual : random(classes)}`);
    lines.push(`s${random(groups)},c${actual},${predictions}`);
  }
  return lines.join("\n");
}

/** @param {string} label */
const chooseSecond = (label) => `const menu = document.querySelector('[aria-label="${label}"]');
  menu.selectedIndex = 1; menu.dispatchEvent(new Event("change", { bubbles: true }))`;
const ALL_OF_THEM = `[...document.querySelectorAll("[data-question] button")]
  .find((button) => button.textContent.startsWith("All")).click()`;
const WIDEST = `document.querySelector(".gap > .buttons > button:last-child").click()`;

/** @type {import("./measure.js").Section} */
export async function comparisons({ url, newPage }) {
  const folder = mkdtempSync(join(tmpdir(), "comparisons-"));
  const file = join(folder, "cases.csv");
  const table = [];
  for (const shape of SHAPES) {
    writeFileSync(file, csv(shape));
    const page = await newPage();
    await page.goto(`${url}#/check`);
    await page.setInputFiles("input[type=file]", file);
    await page.locator(".understood, [data-question]").waitFor();
    const answer = shape.models > 1 ? ALL_OF_THEM : chooseSecond("Split by");
    const opened = await timeUntil(page, answer, "[data-difference]");
    const paired = await timeUntil(page, WIDEST, '.gap button:last-child[aria-pressed="true"]');
    table.push({
      Rows: shape.rows.toLocaleString("en"),
      Classes: shape.classes,
      Compared: shape.models > 1 ? `${shape.models} models` : `${shape.groups} groups`,
      "Reading again, to the gap ms": opened.toFixed(0),
      "Another pair ms": paired.toFixed(0),
    });
  }
  rmSync(folder, { recursive: true });
  return table;
}
