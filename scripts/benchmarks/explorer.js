// The threshold and matrix views: what they weigh, and what a step costs.
import { SINGLE_FILE, sliderDrag, stepRow, weigh } from "./measure.js";

/** A slow mobile connection: 1.6 Mbit/s down, and 150 ms there and back. */
const THROTTLED = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

/** @type {import("./measure.js").Section} */
export async function load({ url, newPage }) {
  const rows = [];
  const links = ["threshold", "matrix", "check", "learn/accuracy-vs-balanced"];
  for (const [name, address] of [
    ...links.map((link) => [link, `${url}#/${link}`]),
    ["the single file, from disk", SINGLE_FILE],
  ]) {
    const page = await newPage();
    const isHosted = address !== SINGLE_FILE;
    const devtools = await page.context().newCDPSession(page);
    if (isHosted) await devtools.send("Network.emulateNetworkConditions", THROTTLED);
    let milliseconds = 0;
    const open = async () => {
      await page.goto(address, { waitUntil: "commit" });
      const answered = await page.waitForFunction(
        () => document.querySelector("[data-value], textarea") && performance.now(),
      );
      milliseconds = Number(await answered.jsonValue());
    };
    const kilobytes = isHosted ? (await weigh(page, open)).toFixed(1) : await open().then(() => "");
    rows.push({
      Opening: name,
      "kB gzipped": kilobytes,
      "Seconds to first score": (milliseconds / 1000).toFixed(2),
    });
  }
  return rows;
}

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
    await page.goto(address);
    rows.push(await stepRow(name, page, await grasp(page)));
  }
  return rows;
}
