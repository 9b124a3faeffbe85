// What a step costs in the threshold and matrix views.
import { SINGLE_FILE, quantile, sliderDrag, stepRow } from "./measure.js";

/**
 * Clicks into a text field, and returns a step of typing in it.
 * @param {import("./measure.js").Page} page
 */
async function typing(page) {
  await page.locator('[data-cell="1,1"]').click();
  await page.keyboard.press("End");
  return (/** @type {number} */ step) =>
    step % 2 ? page.keyboard.press("Backspace") : page.keyboard.insertText(`${step % 7}`);
}

/** @param {number} size */
function matrixLink(size) {
  const row = (/** @type {number} */ r) => Array.from({ length: size }, (_, c) => (r * c) % 37);
  return `#/matrix?m=${Array.from({ length: size }, (_, r) => row(r + 1)).join(";")}`;
}

/** What the browser spends on the controls alone, with no app behind them. */
const BARE = `data:text/html,<input type=range step=any aria-label="Decision threshold" style=width:600px><input data-cell=1,1>`;

/** @type {import("./measure.js").Section} */
export async function steps({ url, newPage }) {
  const rows = [];
  for (const [name, address, grasp] of /** @type {const} */ ([
    ["slider", url, sliderDrag],
    [
      "slider, every panel open",
      `${url}#/threshold?pin=0.5&open=tools,details,roc,money`,
      sliderDrag,
    ],
    ["slider, in a lesson", `${url}#/learn/accuracy-vs-balanced`, sliderDrag],
    ["slider, single file", SINGLE_FILE, sliderDrag],
    ["slider alone on a page", BARE, sliderDrag],
    ["cell edit, 2 classes", url + matrixLink(2), typing],
    ["cell edit, 20 classes", url + matrixLink(20), typing],
    ["cell edit, 20 classes, single file", SINGLE_FILE + matrixLink(20), typing],
    ["text field alone on a page", BARE, typing],
  ])) {
    const page = await newPage();
    await page.goto(address, { waitUntil: "networkidle" });
    rows.push(await stepRow(name, page, await grasp(page)));
  }
  return rows;
}

/**
 * The gaps between frames in a drag that moves at every frame, on a processor four times slower.
 * @type {import("./measure.js").Section}
 */
export async function slowed({ url, newPage }) {
  const rows = [];
  for (const [name, address] of [
    ["slider", url],
    ["slider, every panel open", `${url}#/threshold?open=tools,details,roc,money`],
    ["slider, in a lesson", `${url}#/learn/accuracy-vs-balanced`],
    ["slider alone on a page", BARE],
  ]) {
    const page = await newPage();
    await page.goto(address, { waitUntil: "networkidle" });
    const move = await sliderDrag(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const frames = await page.evaluateHandle(() => {
      /** @type {number[]} */
      const times = [];
      requestAnimationFrame(function note(time) {
        times.push(time);
        requestAnimationFrame(note);
      });
      return times;
    });
    const moves = [];
    for (let step = 0; step < 300; step++) {
      moves.push(move(Math.abs((step % 120) - 60)));
      await new Promise((next) => setTimeout(next, 16));
    }
    await Promise.all(moves);
    const times = await frames.jsonValue();
    const gaps = times.slice(1).map((time, frame) => time - times[frame]);
    rows.push({
      Drag: name,
      "Frames a second": ((1000 * gaps.length) / (times[gaps.length] - times[0])).toFixed(0),
      "Gap, p95 ms": quantile(gaps, 0.95).toFixed(0),
    });
  }
  return rows;
}
