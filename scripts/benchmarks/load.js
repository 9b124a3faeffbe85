// What is fetched before each first answer, and how long that takes on a slow link.
import { gzipSync } from "node:zlib";
import { SINGLE_FILE } from "./measure.js";

/** A slow mobile connection: 1.6 Mbit/s down, and 150 ms there and back. */
const THROTTLED = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

const DRAWN = ".still [data-value]";
const LIVE = "#app > main [data-value]";
const LESSON = "learn/accuracy-vs-balanced/";

/** @type {[name: string, path: string, awaited: string, pasted?: string][]} */
const ANSWERS = [
  ["The first screen, drawn", "", DRAWN],
  ["The first screen answers", "", LIVE],
  ["A matrix", "#/matrix", LIVE],
  ["A lesson, readable", LESSON, DRAWN],
  ["A lesson answers", LESSON, LIVE],
  ["Check's box", "#/check", "textarea"],
  ["A pasted matrix", "#/check", LIVE, "[[7195 115]\n [684 244]]"],
  ["Pasted predictions", "#/check", LIVE, "actual,predicted\na,a\nb,a\nb,b"],
];

/** @type {import("./measure.js").Section} */
export async function load({ url, newPage }) {
  const rows = [];
  for (const [name, path, awaited, pasted] of ANSWERS) {
    const page = await newPage();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", THROTTLED);
    /** @type {Set<string>} */
    const requested = new Set();
    page.on("request", (request) => requested.add(request.url()));
    await page.goto(url + path, { waitUntil: "commit" });
    if (pasted) await page.locator("textarea").fill(pasted);
    const seconds = await secondsUntil(page, awaited);
    // A drawn page does not wait for the app, whose files are on their way by then.
    const isNeeded = (/** @type {string} */ file) =>
      awaited !== DRAWN || !/(opening|full)-\w+\.(js|wasm)|lesson-/.test(file);
    let bytes = 0;
    for (const file of [...requested].filter(isNeeded)) {
      bytes += gzipSync(await (await fetch(file)).arrayBuffer(), { level: 9 }).length;
    }
    rows.push({ Answer: name, "kB gzipped": (bytes / 1000).toFixed(0), Seconds: seconds });
  }
  const page = await newPage();
  await page.goto(SINGLE_FILE, { waitUntil: "commit" });
  return [
    ...rows,
    { Answer: "The single file answers, from disk", Seconds: await secondsUntil(page, LIVE) },
  ];
}

/**
 * It is asked at each frame, and there is none until the styles have come.
 * @param {import("./measure.js").Page} page
 * @param {string} selector
 */
async function secondsUntil(page, selector) {
  const time = await page.waitForFunction(
    (selector) =>
      performance.getEntriesByType("paint").length &&
      document.querySelector(selector) &&
      performance.now(),
    selector,
  );
  return (Number(await time.jsonValue()) / 1000).toFixed(1);
}
