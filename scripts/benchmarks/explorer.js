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
        () => document.querySelector("[data-value]") && performance.now(),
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

/** @type {import("./measure.js").Section} */
export async function steps({ url, newPage }) {
  const rows = [];
  for (const [name, address] of [
    ["slider", url],
    ["slider, every panel open", `${url}#/threshold?pin=0.5&open=details,roc,money`],
    ["slider, in a lesson", `${url}#/learn/accuracy-vs-balanced`],
    ["slider, single file", SINGLE_FILE],
  ]) {
    const page = await newPage();
    await page.goto(address);
    rows.push(await stepRow(name, page, await sliderDrag(page)));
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
