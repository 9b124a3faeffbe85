// The threshold and matrix views: what they weigh, and what a step costs.
import { sliderDrag, stepRow, weigh } from "./measure.js";

/** @type {import("./measure.js").Section} */
export async function weight({ url, newPage }) {
  const rows = [];
  for (const link of ["threshold", "matrix"]) {
    const page = await newPage();
    const kilobytes = await weigh(page, async () => {
      await page.goto(`${url}#/${link}`);
      await page.locator("[data-value]").first().waitFor();
    });
    rows.push({ "First screen": link, "kB gzipped": kilobytes.toFixed(1) });
  }
  return rows;
}

/** @type {import("./measure.js").Section} */
export async function steps({ url, newPage }) {
  const rows = [];
  for (const link of ["threshold", "threshold?pin=0.5&open=details,roc"]) {
    const page = await newPage();
    await page.goto(`${url}#/${link}`);
    rows.push(await stepRow(`slider, ${link}`, page, await sliderDrag(page)));
  }
  for (const size of [2, 20]) {
    const page = await newPage();
    const row = (/** @type {number} */ r) => Array.from({ length: size }, (_, c) => (r * c) % 37);
    const cells = Array.from({ length: size }, (_, r) => row(r + 1)).join(";");
    await page.goto(`${url}#/matrix?m=${cells}`);
    await page.locator('[data-cell="1,1"]').click();
    await page.keyboard.press("End");
    const type = (/** @type {number} */ step) =>
      step % 2 ? page.keyboard.press("Backspace") : page.keyboard.insertText(`${step % 7}`);
    rows.push(await stepRow(`cell edit, ${size} classes`, page, type));
  }
  return rows;
}
