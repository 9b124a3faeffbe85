// From a dashboard's figures to the answer on screen, beside mlscorecheck.
import { execFileSync } from "node:child_process";
import { quantile, timeUntil } from "./measure.js";

/**
 * What a dashboard would show of a model like the bank's.
 * @param {number} cases
 * @param {number} decimals
 */
function dashboard(cases, decimals) {
  const [fp, fn, tp] = [115, 684, 244].map((cell) => Math.round((cell * cases) / 8238));
  const tn = cases - fp - fn - tp;
  const scores = {
    accuracy: (tp + tn) / cases,
    precision: tp / (tp + fp),
    recall: tp / (tp + fn),
    f1: (2 * tp) / (2 * tp + fp + fn),
  };
  const rounded = Object.entries(scores).map(([id, value]) => [id, value.toFixed(decimals)]);
  return { ...Object.fromEntries(rounded), cases: `${cases}`, positives: `${tp + fn}` };
}

/** @type {import("./measure.js").Section} */
export async function figures({ url, newPage }) {
  const sizes = [
    [8238, 2],
    [82_380, 3],
    [8_238_000, 2],
    [8_238_000, 4],
    [1e9, 2],
    [1e9, 6],
  ];
  const inputs = sizes.map(([cases, decimals]) => dashboard(cases, decimals));
  // It would take minutes for a billion cases.
  const forPeer = JSON.stringify(inputs.filter((given) => given.cases < 1e8));
  const peers = JSON.parse(
    `${execFileSync("python", ["scripts/python/figure_peers.py", forPeer])}`,
  );
  /** The middle of three first answers, each in a new page. */
  const time = async (/** @type {Record<string, string>} */ given) => {
    const link = Object.entries(given).map((pair) => pair.join(":"));
    const times = [];
    let count = null;
    for (let run = 0; run < 3; run++) {
      const page = await newPage();
      await page.goto(`${url}#/check`, { waitUntil: "networkidle" });
      times.push(await timeUntil(page, `location.hash = "#/check?given=${link}"`, "[data-fit]"));
      count = await page.locator("[data-fit]").getAttribute("data-count");
    }
    return { ms: quantile(times, 0.5).toFixed(0), count };
  };
  const table = [];
  for (const [index, given] of inputs.entries()) {
    const [ours, peer] = [await time(given), peers[index]];
    if (peer && ours.count !== (peer.count > 10_000 ? null : `${peer.count}`))
      throw new Error(`${JSON.stringify(given)}: ${ours.count}, not ${peer.count}`);
    const unsized = { ...given };
    delete unsized.positives;
    table.push({
      Cases: sizes[index][0].toLocaleString("en"),
      Decimals: sizes[index][1],
      Matrices: ours.count ?? "over 10,000",
      "mlscorecheck ms": peer?.ms.toFixed(0) ?? "",
      "Ours ms": ours.ms,
      "Without class sizes": (await time(unsized)).ms,
      "With a wrong F1 too": (await time({ ...unsized, f1: "0.45" })).ms,
    });
  }
  return table;
}
