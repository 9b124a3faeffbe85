// The pages that the build draws, and how the app takes them over.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { host } from "../../scripts/lib/site.js";
import {
  button,
  cell,
  expect,
  expectLink,
  expectScore,
  openFile,
  paste,
  score,
  slider,
  test as base,
} from "./fixtures.js";

const LESSON = "learn/accuracy-vs-balanced/";
const PAGES = ["", LESSON, "learn/negative-scores/", "learn/which-score/", "learn/glossary/"];

const test = base.extend({
  // A host that holds back the files that match `held`, until `release` is called.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
  slow: async ({}, use) => {
    const waiting = [];
    const slow = { held: /\.wasm$/ };
    const site = await host("dist", ({ url }, response) => {
      const file = url.split("/").pop();
      return slow.held?.test(url) && waiting.push(() => response.end(readFileSync(`dist/${file}`)));
    });
    const release = () => {
      slow.held = undefined;
      waiting.splice(0).forEach((send) => send());
    };
    await use(Object.assign(slow, site, { release }));
    site.close();
  },
});
test.use({ awaitsApp: false });

async function start(page, slow) {
  await expect(page.locator(".still")).toBeVisible();
  slow.release();
  await expect(page.locator(".still")).toHaveCount(0);
}

/** Of the files that have been asked for, gzipped. */
function kilobytes(slow, leftOut = /^$/) {
  const paths = new Set(slow.requests.map((url) => url.replace("/some/folder/", "")));
  const files = [...paths].filter((path) => !leftOut.test(path) || !path);
  const size = (path) =>
    gzipSync(readFileSync(`dist/${path.replace(/(^|\/)$/, "$1index.html")}`), { level: 9 }).length;
  return files.reduce((sum, path) => sum + size(path), 0) / 1000;
}

const layout = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(":is(header:not(.placeholder), main) *")].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const text = element.value ?? (element.children.length ? "" : element.textContent);
      return [element.tagName, text, ...[x, y, width, height].map(Math.round)].join(" ");
    }),
  );

for (const path of PAGES) {
  test(`/${path} is drawn as the app draws it, and nothing moves when that starts`, async ({
    page,
    slow,
  }) => {
    await page.setViewportSize({ width: path === LESSON ? 360 : 1280, height: 720 });
    await page.goto(slow.url + path);
    await page.evaluate(() => scrollTo(0, 900));
    const before = await layout(page);
    expect(before.length).toBeGreaterThan(50);
    expect(kilobytes(slow, /^(opening|full)-\w+\.(js|wasm)|^lesson-/)).toBeLessThan(path ? 80 : 40);
    await start(page, slow);
    expect(await layout(page)).toEqual(before);
  });
}

test("the first screen answers within 200 kB, and a pasted matrix within 600", async ({
  page,
  slow,
}) => {
  await page.goto(slow.url);
  await expectScore(page, "balanced-accuracy", (7195 / 7310 + 244 / 928) / 2);
  await start(page, slow);
  expect(kilobytes(slow)).toBeLessThan(200);
  await page.goto("about:blank");
  slow.requests.length = 0;
  await page.goto(`${slow.url}#/check`);
  await paste(page, "      cat dog\ncat   6   2\ndog   1   7");
  await expectScore(page, "accuracy", 13 / 16);
  expect(kilobytes(slow)).toBeLessThan(600);
  // A paste that is too long for the box can still be read again by the next edition.
  const row = (_, actual) =>
    Array.from({ length: 90 }, (_, column) => (column === actual ? 890 : 10));
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    Array.from({ length: 90 }, row).join("\n"),
  );
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
  await expectScore(page, "accuracy", 0.5);
  await expect(page.locator("textarea")).toHaveValue("");
  expect(slow.requests.join()).not.toContain("/text-");
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(page.locator(".ranking")).toBeVisible();
  await page.goBack();
  await button(page, "Swap them").click();
  await expect(button(page, "Swap them")).toHaveCount(0);
  await expect(page.locator(".understood")).toContainText("90 classes");
  await openFile(page, "actual,predicted\na,a\na,b\nb,b\nb,b\n");
  await expectScore(page, "accuracy", 0.75);
  expect(slow.requests.join()).not.toContain("workbooks");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson can be found and read, with its figures and a preview", async ({
    page,
    request,
  }) => {
    await page.goto("");
    await expect(score(page, "accuracy")).toHaveText("90.3%");
    await page.getByRole("link", { name: "Why a score can be negative" }).click();
    await expect(page).toHaveTitle("Why a score can be negative · Metric Explainer");
    await expect(page.locator("[data-figure] [data-metric]").first()).toBeVisible();
    await page.getByRole("navigation", { name: "Sections" }).getByRole("link").last().click();
    await expect(page.locator(".lesson > section > h2").last()).toBeInViewport();
    const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    expect(await meta("description")).toBe(
      await page.locator(".lesson > header .prose").innerText(),
    );
    const picture = await (await request.get(new URL(await meta("image"), page.url()).href)).body();
    expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  });
});

test("no number is ever drawn under another link", async ({ page, slow }) => {
  await page.addInitScript(() => {
    const watch = () => {
      window.hasShown ||= document.querySelector(".still")?.checkVisibility();
      requestAnimationFrame(watch);
    };
    watch();
  });
  for (const link of ["#/threshold?t=0.1", "#/matrix", "#/threshold?embed", `${LESSON}#/check`]) {
    await page.goto("about:blank");
    await page.goto(slow.url + link);
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.locator("[data-metric]")).toHaveCount(0);
    expect(await page.evaluate("window.hasShown")).toBeFalsy();
  }
  await page.goto("about:blank");
  await page.goto(slow.url);
  await page.getByRole("link", { name: "Matrix" }).click();
  await expect(page.locator("[data-metric]")).toHaveCount(0);
  slow.release();
  await expect(cell(page, 0, 0)).toBeVisible();
});

test("a drag that begins on the still page carries on in the app", async ({ page, slow }) => {
  await page.goto(slow.url);
  const { x, y, width } = await page.locator(".histogram").boundingBox();
  const level = (await slider(page).boundingBox()).y + 10;
  await page.mouse.move(x + width / 2, level);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.3, level);
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await expect(page.getByText("Loading…")).toBeVisible();
  await start(page, slow);
  const threshold = async () => Number(await page.getByLabel("Threshold value").inputValue());
  await expect.poll(threshold).toBeCloseTo(0.3, 2);
  await page.mouse.move(x + width * 0.15, y);
  await page.mouse.up();
  await page.mouse.move(x, level);
  await expect.poll(threshold).toBeCloseTo(0.15, 2);
});

test("early clicks and keys count once, and typing goes on where it was", async ({
  page,
  slow,
}) => {
  await page.goto(slow.url);
  await button(page, "Each class counts the same").dblclick();
  await page.getByLabel("Threshold value").focus();
  await page.keyboard.type("0.1");
  await start(page, slow);
  await expectLink(page, "threshold?t=0.1&weigh=classes");
  await page.keyboard.type("5");
  await expectScore(page, "balanced-accuracy", 0.762372);
});

test("early keys on the slider, a click on the chart and an opened panel are kept", async ({
  page,
  slow,
}) => {
  await page.goto(slow.url);
  const { width } = await page.locator(".histogram").boundingBox();
  await page.locator(".histogram").click({ position: { x: width / 4, y: 30 } });
  for (const key of ["ArrowLeft", "ArrowLeft", "PageUp"]) await slider(page).press(key);
  await page.getByText("Matrix and arithmetic").click();
  await start(page, slow);
  await expect(page.locator(".working")).toBeVisible();
  expect(Number(await slider(page).inputValue())).toBeCloseTo(0.33, 2);
  await expect(page.getByText("Matrix and arithmetic")).toBeFocused();
});

test("an early guess in a lesson is kept, and so is the place under saved answers", async ({
  page,
  slow,
}) => {
  await page.goto(slow.url + LESSON);
  const guesses = page.getByRole("group", { name: "Your guess" }).first().getByRole("button");
  await guesses.first().click();
  await start(page, slow);
  await expect(guesses.first()).toHaveAttribute("aria-pressed", "true");
  for (const guess of await guesses.all()) {
    if (!(await page.locator("[data-exercise=solved]").count())) await guess.click();
  }
  slow.held = /\.wasm$/;
  await page.goto("about:blank");
  await page.route("**/*", (route) => route.continue());
  await page.goto(`${slow.url}${LESSON}#money`);
  const top = async () => Math.round((await page.locator("#money .beat").first().boundingBox()).y);
  const before = await top();
  await guesses.first().dispatchEvent("click");
  await start(page, slow);
  await expect(page.locator("[data-exercise=solved]")).toHaveCount(1);
  expect(Math.abs((await top()) - before)).toBeLessThanOrEqual(1);
});

test("from a lesson's page, other views have the site's own address, and Back returns", async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async () => {
    await button(page, "Copy link").click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto(LESSON);
  await expect(page.locator(".still")).toHaveCount(0);
  await page.getByRole("link", { name: "Matrix", exact: true }).click();
  await expect(page).toHaveURL(`${site.url}#/matrix`);
  await page.getByText("why?").first().click();
  await expect(page.locator(".passage a")).toBeVisible();
  await button(page, "Embed").click();
  await expect(page.locator(".snippet").first()).toContainText(`${site.url}embed.js`);
  await page.evaluate(() => history.go(-2));
  await expect(page.locator(".lesson")).toBeVisible();
  await expect(page).toHaveURL(site.url + LESSON);
  await page.goto("#/learn/negative-scores?section=adjusted");
  expect(await copied()).toBe(`${site.url}learn/negative-scores/#adjusted`);
});

test("typing is not disturbed when the full edition takes Check over", async ({ page, slow }) => {
  slow.held = /full-\w+\.wasm$/;
  await page.goto(`${slow.url}#/check`);
  await paste(page, "[[6 2]\n [1 7]]");
  await expectScore(page, "accuracy", 13 / 16);
  await page.keyboard.press("Control+a");
  await page.keyboard.type("actual,predicted\na,a\na,b\nb,b\n");
  await expect(page.getByRole("progressbar")).toBeVisible();
  const [dialog] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByText("Open a file").click(),
  ]);
  await page.locator("textarea").focus();
  slow.release();
  await expectScore(page, "accuracy", 2 / 3);
  await page.keyboard.type("b,b");
  await expectScore(page, "accuracy", 0.75);
  await dialog.setFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("1,1\n1,7") });
  await expectScore(page, "accuracy", 0.8);
});

test("Back returns to a lesson's page and section after a reload elsewhere", async ({ page }) => {
  await page.goto("learn/negative-scores/#luck");
  await expect(page.locator(".still")).toHaveCount(0);
  await page.getByRole("link", { name: "Matrix", exact: true }).click();
  await expect(cell(page, 0, 0)).toHaveAttribute("aria-invalid", "false");
  await expect(page.locator(".lesson")).toHaveCount(0);
  await page.reload();
  await page.goBack();
  await expect(page.locator("#app > main #luck")).toHaveClass("current");
});

test("Back before the app has come says that it is loading", async ({ page, slow }) => {
  await page.goto(slow.url);
  await page.getByRole("link", { name: "Matrix" }).click();
  await page.goBack();
  await expect(page.getByText("Loading…")).toBeVisible();
});

test("an early edit survives a change of tab, and Escape takes one back", async ({
  page,
  slow,
}) => {
  await page.goto(slow.url);
  await slider(page).press("ArrowLeft");
  await page.getByLabel("Threshold value").fill("0.9");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Matrix" }).click();
  await start(page, slow);
  await expect(cell(page, 0, 0)).toBeVisible();
  await page.goBack();
  await expect(slider(page)).toHaveValue("0.49");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });

  test("an early drag over the chart is kept", async ({ page, slow }) => {
    await page.goto(slow.url);
    const { x, y, width } = await page.locator(".histogram").boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...shares) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: shares.map((share) => ({ x: x + share * width, y: y + 30 })),
      });
    await touch("touchStart", 0.7);
    for (const share of [0.6, 0.4, 0.25]) await touch("touchMove", share);
    await touch("touchEnd");
    await expect(page.getByText("Loading…")).toBeVisible();
    await start(page, slow);
    await expect(slider(page)).toHaveValue("0.25");
  });

  test("an edition that fails to come says so in sight", async ({ page, faults }) => {
    await page.route("**/full-*.wasm", (route) => route.abort());
    await page.goto("#/check?m=5,1;2,7");
    await openFile(page, "1,1\n1,7");
    await expect(button(page, "Try again")).toBeInViewport();
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expectScore(page, "accuracy", 0.8);
    expect(faults.splice(0).join()).toContain("ERR_FAILED");
  });
});

for (const path of ["", "#/matrix", LESSON]) {
  test(`a file dropped on /${path} before the app starts is read`, async ({ page, slow }) => {
    await page.goto(slow.url + path);
    const wasLeftToBrowser = await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["actual,predicted\na,a\na,b\nb,b\nb,b"], "early.csv"));
      const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      return document.body.dispatchEvent(drop);
    });
    expect(wasLeftToBrowser).toBe(false);
    slow.release();
    await expect(page.locator(".understood")).toContainText("early.csv: Read 4 rows");
    await expectScore(page, "accuracy", 3 / 4);
  });
}

test("a section's link gives its lesson's page and the section, and Back leaves it", async ({
  page,
  slow,
}) => {
  await page.goto(slow.url + LESSON);
  await start(page, slow);
  const section = page.locator("article > section").nth(2);
  await section.locator("> h2 > a").click();
  await expect(page).toHaveURL(`${slow.url}${LESSON}#${await section.getAttribute("id")}`);
  await expect(section).toHaveClass("current");
  await page.goBack();
  await expect(page).toHaveURL(slow.url + LESSON);
});
