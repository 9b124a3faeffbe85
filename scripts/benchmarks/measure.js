// The measurements that most sections share.
import { pathToFileURL } from "node:url";

/** @typedef {import("@playwright/test").Page} Page */
/**
 * @typedef {object} Bench
 * @property {string} url The site's address.
 * @property {() => Promise<Page>} newPage A page with an empty cache.
 */
/** @typedef {(bench: Bench) => Promise<Record<string, string | number>[]>} Section */

const STEPS = 60;
const ROUNDS = 5;

export const SINGLE_FILE = pathToFileURL("release/metric-explainer.html").href;

/**
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/**
 * Main-thread milliseconds for each of 60 inputs with the two frames after it.
 * @param {Page} page
 * @param {(step: number) => Promise<unknown>} input
 */
async function timeSteps(page, input) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000]));
  };
  const task = [];
  const script = [];
  for (let step = 0; step < STEPS; step++) {
    const before = await read();
    await input(step);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const after = await read();
    task.push(after.TaskDuration - before.TaskDuration);
    script.push(after.ScriptDuration - before.ScriptDuration);
  }
  await devtools.detach();
  return { task, script };
}

/**
 * A table row that compares an input's steps with the same frames and no input.
 * It gives the middle of five rounds, since the speed of a shared machine drifts.
 * @param {string} name
 * @param {Page} page
 * @param {(step: number) => Promise<unknown>} input
 */
export async function stepRow(name, page, input) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const resting = await timeSteps(page, async () => {});
    const { task, script } = await timeSteps(page, input);
    const [idle, p95] = [quantile(resting.task, 0.5), quantile(task, 0.95)];
    const ownScript = quantile(script, 0.5) - quantile(resting.script, 0.5);
    rounds.push({ median: quantile(task, 0.5), p95, idle, ratio: p95 / idle, ownScript });
  }
  rounds.sort((a, b) => a.ratio - b.ratio);
  const [least, middle, most] = [rounds[0], rounds[(ROUNDS - 1) / 2], rounds[ROUNDS - 1]];
  return {
    Step: name,
    "Median ms": middle.median.toFixed(1),
    "p95 ms": middle.p95.toFixed(1),
    "Idle ms": middle.idle.toFixed(2),
    "p95 ÷ idle": middle.ratio.toFixed(1),
    Range: `${least.ratio.toFixed(1)} to ${most.ratio.toFixed(1)}`,
    "Script ms": middle.ownScript.toFixed(2),
  };
}

/**
 * Milliseconds from an action in the page until its result is laid out.
 * @param {Page} page
 * @param {string} action A statement to run in the page.
 * @param {string} selector What appears once the action has had its effect.
 * @returns {Promise<number>}
 */
export function timeUntil(page, action, selector) {
  return page.evaluate(`new Promise((done) => {
    const start = performance.now();
    const check = () => {
      if (!document.querySelector(${JSON.stringify(selector)})) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      done(performance.now() - start);
    };
    const observer = new MutationObserver(check);
    observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    ${action};
  })`);
}

/**
 * Takes hold of the threshold slider with the mouse, and returns a step of the drag.
 * @param {Page} page
 * @param {Page | import("@playwright/test").FrameLocator} [scope]
 */
export async function sliderDrag(page, scope = page) {
  const slider = scope.getByRole("slider", { name: "Decision threshold" }).first();
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  if (!box) throw new Error("The slider is not on screen.");
  await page.mouse.move(box.x + box.width * 0.05, box.y + box.height / 2);
  await page.mouse.down();
  // Playwright's own mouse runs script in the page on each move, which would count as ours.
  const devtools = await page.context().newCDPSession(page);
  return (/** @type {number} */ step) =>
    devtools.send("Input.dispatchMouseEvent", {
      type: "mouseMoved",
      button: "left",
      buttons: 1,
      x: box.x + box.width * (0.06 + step / 80),
      y: box.y + box.height / 2,
    });
}
