// The verdict, and the table that stands in for a large grid.
import { quantile, timeUntil } from "./measure.js";

/** @param {string} text */
const typeNumber = (
  text,
) => `const field = document.querySelector(".claim input"); field.value = "${text}";
  field.dispatchEvent(new Event("input", { bubbles: true }))`;

/** @type {import("./measure.js").Section} */
export async function verdicts({ url, newPage }) {
  const table = [];
  for (const classes of [2, 20, 100, 1000]) {
    const page = await newPage();
    await page.goto(`${url}#/check`);
    const rows = [];
    let seed = classes;
    const random = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
    for (let actual = 0; actual < classes; actual++) {
      rows.push(`c${actual},c${actual},${20 + random(200)}`);
      for (let error = 0; error < 30; error++)
        rows.push(`c${actual},c${random(classes)},${1 + random(9)}`);
    }
    const buffer = Buffer.from(`actual,predicted,count\n${rows.join("\n")}`);
    await page.setInputFiles("input[type=file]", {
      name: "counts.csv",
      mimeType: "text/csv",
      buffer,
    });
    await page.locator(".understood").waitFor();
    const right = Number(
      await page.locator('[data-metric="balanced-accuracy"]').first().getAttribute("data-value"),
    );
    // The first verdict works out every candidate; later ones only search them.
    const first = await timeUntil(page, typeNumber("0.01234"), "[data-verdict]");
    const later = [];
    for (let round = 0; round < 10; round++) {
      later.push(await timeUntil(page, typeNumber(right.toFixed(4)), '[data-verdict="confirmed"]'));
      later.push(
        await timeUntil(page, typeNumber((1 - right).toFixed(4)), '[data-verdict="explained"]'),
      );
    }
    const sort = 'document.querySelector(".sortable th:nth-child(2) button").click()';
    const sorted =
      classes > 20 ? await timeUntil(page, sort, ".sortable th:nth-child(2)[aria-sort]") : null;
    table.push({
      Classes: classes,
      "First verdict ms": first.toFixed(0),
      "Later, p95 ms": quantile(later, 0.95).toFixed(0),
      "Sorting the table ms": sorted?.toFixed(0) ?? "",
    });
  }
  return table;
}
