import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { host } from "../../scripts/lib/site.js";
import { button, cell, expect, expectScore, score, slider, test as base } from "./fixtures.js";

const PAPER = { light: "rgb(251, 250, 247)", dark: "rgb(21, 23, 28)" };
const frame = (page, index = 0) =>
  page.locator("metric-explainer iframe").nth(index).contentFrame();
const setAttribute = (page, name, value) =>
  page
    .locator("metric-explainer")
    .evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

const test = base.extend({
  // Serves a folder from an origin other than the site's, and opens it.
  visit: async ({ page }, use) => {
    const hosts = [];
    await use(async (folder) => {
      hosts.push(await host(folder));
      await page.goto(hosts.at(-1).url);
    });
    hosts.forEach((other) => other.close());
  },
  publish: async ({ site, visit }, use, info) => {
    await use(async (body, files = {}) => {
      const folder = info.outputPath("host");
      mkdirSync(folder, { recursive: true });
      const page = `<!doctype html><link rel="icon" href="data:,"><script defer src="${site.url}embed.js"></script><body>${body}`;
      for (const [name, text] of Object.entries({ "index.html": page, ...files }))
        writeFileSync(`${folder}/${name}`, text);
      await visit(folder);
    });
  },
});

test("embed.js is at most 3 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/embed.js")).length).toBeLessThanOrEqual(3000);
});

test("a figure is live, reports changes, and leaves its host alone", async ({ page, publish }) => {
  await publish(
    `<input autofocus><metric-explainer state="matrix?m=3,1;1,3">Loading</metric-explainer>`,
  );
  await page.evaluate(() => addEventListener("change", ({ detail }) => (window.detail = detail)));
  const before = await page.evaluate(() => [location.href, history.length]);
  await expect(cell(frame(page), 0, 0)).toBeVisible();
  await expect(page.locator("metric-explainer slot")).toBeHidden();
  await expect(page.locator("iframe")).toHaveAttribute("title", /Interactive figure/);
  await expect(page.locator("input")).toBeFocused();
  await frame(page).getByLabel("Example").selectOption("A missing class");
  await expect
    .poll(() => page.evaluate(() => window.detail))
    .toEqual({
      state: "matrix?m=50,3,7;10,20,5;0,0,0&class=cat&class=dog&class=fox",
      scores: { accuracy: 70 / 95, "balanced-accuracy": null, "adjusted-balanced-accuracy": null },
    });
  await setAttribute(page, "state", "luck");
  await expect(frame(page).getByText("blind guessing")).toBeVisible();
  expect(await page.evaluate(() => [location.href, history.length])).toEqual(before);
});

test("the frame grows and shrinks with its content", async ({ page, publish }) => {
  await publish(`<metric-explainer state="threshold?show=accuracy"></metric-explainer>`);
  const height = async () => (await page.locator("iframe").boundingBox()).height;
  await expect(score(frame(page), "accuracy")).toBeVisible();
  const short = await height();
  await setAttribute(page, "state", "threshold");
  await expect.poll(height).toBeGreaterThan(short + 500);
  const overflow = () =>
    frame(page)
      .locator("html")
      .evaluate((root) => root.scrollHeight - innerHeight);
  await expect.poll(overflow).toBeLessThanOrEqual(0);
  await setAttribute(page, "state", "threshold?show=accuracy");
  await expect.poll(height).toBe(short);
});

test("it follows the host's theme without losing the reader's place", async ({ page, publish }) => {
  await publish(
    `<style>.night{background:#111}</style><metric-explainer state="threshold"></metric-explainer>`,
  );
  await slider(frame(page)).fill("0.15");
  await page.evaluate(() => document.body.classList.add("night"));
  await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.dark);
  await setAttribute(page, "theme", "light");
  await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.light);
  await expect(slider(frame(page))).toHaveValue("0.15");
});

test("a bad state or a missing file says so in place", async ({ page, publish, faults }) => {
  await publish(
    `<metric-explainer state="matrix?m=1,2;3"></metric-explainer><metric-explainer src="gone.csv"></metric-explainer>`,
  );
  await expect(frame(page).getByRole("alert")).toBeVisible();
  await expect(frame(page).getByRole("alert")).toContainText("row 2 has 1");
  await expect(frame(page).getByRole("navigation")).toHaveCount(0);
  await expect(page.getByRole("alert")).toContainText("gone.csv, could not be fetched");
  expect(faults.splice(0).join()).toContain("404");
});

test("src shows the author's own data", async ({ page, publish }) => {
  await publish(
    `<metric-explainer state="threshold?t=0.25&show=chart,scores" src="a.csv"></metric-explainer>`,
    {
      "a.csv": "actual,score\n0,0.2\n0,0.3\n1,0.4\n1,0.9\n1,0.3\n",
      "b.csv": "actual,predicted\na,a\na,b\nb,b\nb,b\n",
    },
  );
  await expect(slider(frame(page))).toBeVisible();
  await expectScore(frame(page), "accuracy", 0.8);
  await setAttribute(page, "src", "b.csv");
  await expectScore(frame(page), "accuracy", 0.75);
});

test("messages from anywhere else are ignored", async ({ page, publish }) => {
  await publish(`<metric-explainer state="threshold?show=accuracy"></metric-explainer>`);
  await expect(score(frame(page), "accuracy")).toBeVisible();
  const before = await page.locator("iframe").boundingBox();
  await page.evaluate(() => postMessage({ height: 2000 }, "*"));
  await frame(page)
    .locator("html")
    .evaluate(() => postMessage({ link: "matrix?embed" }, "*"));
  await page.waitForTimeout(300);
  expect(await page.locator("iframe").boundingBox()).toEqual(before);
  await expectScore(frame(page), "accuracy", 0.90301);
});

test("ten figures load as they near the viewport, and fetch the wasm once", async ({
  page,
  publish,
  site,
}) => {
  const before = site.requests.length;
  await publish(
    `<metric-explainer state="threshold?show=accuracy">…</metric-explainer><p style="height:400px"></p>`.repeat(
      10,
    ),
  );
  await expect(score(frame(page), "accuracy")).toBeVisible();
  expect(await page.locator("iframe").count()).toBeLessThan(6);
  for (let index = 0; index < 10; index++) {
    await page.locator("metric-explainer").nth(index).scrollIntoViewIfNeeded();
    await expect(score(frame(page, index), "accuracy")).toBeVisible();
  }
  expect(site.requests.slice(before).filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});

test("both snippets from the Embed page work when pasted", async ({ page, publish }) => {
  await page.goto("#/matrix?m=3,1;1,1&class=%22%3E%3Cb%3E&class=b");
  await button(page, "Embed").click();
  await button(page, "Adjusted score").click();
  await cell(page, 1, 1).fill("3");
  await expect(page.locator(".snippet pre").first()).toContainText("m=3,1;1,3");
  const snippets = await page.locator(".snippet pre").allInnerTexts();
  await publish(snippets.join("\n"));
  for (const figure of [frame(page), page.frameLocator("body > iframe")]) {
    await expectScore(figure, "accuracy", 0.75);
    await expect(figure.getByRole("rowheader").first()).toHaveText('"><b>');
    await expect(score(figure, "adjusted-balanced-accuracy")).toHaveCount(0);
  }
});

test("a figure downloads as SVG and PNG", async ({ page }) => {
  await page.goto("#/threshold?t=0.15");
  await button(page, "Embed").click();
  const download = async (label) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
    return readFileSync(await file.path());
  };
  const svg = (await download("Download SVG")).toString();
  expect(svg).toMatch(/^<svg xmlns/);
  for (const expected of [">76.2%<", ">6,585<", 'stroke="rgb(37, 71, 192)"'])
    expect(svg).toContain(expected);
  const png = await download("Download PNG");
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBe(3 * Number(/ width="(\d+)"/.exec(svg)[1]));
  expect(png.length).toBeGreaterThan(50_000);
});

const GENERATORS = {
  mkdocs: {
    assets: "docs/explainer",
    command: ["mkdocs", "build", "--quiet", "--site-dir", "out"],
    darken: (page) => page.getByTitle("Switch to dark mode").click(),
  },
  sphinx: {
    assets: "_static/explainer",
    command: ["sphinx-build", "--quiet", ".", "out"],
    darken: (page) => page.locator(".theme-toggle:visible").click(),
  },
  mdbook: {
    assets: "src/explainer",
    command: ["mdbook", "build", "--dest-dir", "out"],
    darken: async (page) => {
      await button(page, "Change theme").click();
      await page.getByRole("menuitem", { name: "Navy" }).click();
    },
  },
};

for (const [name, { assets, command, darken }] of Object.entries(GENERATORS)) {
  test(`the ${name} example builds, and its figure follows the theme switch`, async ({
    page,
    visit,
  }, info) => {
    const folder = info.outputPath(name);
    cpSync(`examples/${name}`, folder, { recursive: true });
    cpSync("dist", `${folder}/${assets}`, { recursive: true });
    execFileSync(command[0], command.slice(1), { cwd: folder, stdio: "pipe" });
    await visit(`${folder}/out`);
    await slider(frame(page)).fill("0.05");
    await expectScore(frame(page), "balanced-accuracy", 0.654291);
    await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.light);
    await darken(page);
    await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.dark);
  });
}

test("a figure follows a theme that is switched on a wrapper", async ({ page, publish }) => {
  await publish(`<div><metric-explainer state="matrix"></metric-explainer></div>`);
  await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.light);
  await page.locator("body > div").evaluate((wrapper) => (wrapper.style.background = "#111"));
  await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.dark);
});

test("a picture takes in the whole of a matrix that scrolls", async ({ page }) => {
  await page.goto(`#/matrix?m=${Array(20).fill(Array(20).fill(1000)).join(";")}`);
  await button(page, "Embed").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download SVG").click(),
  ]);
  const svg = readFileSync(await file.path(), "utf8");
  const recallAt = Number(/<text x="([\d.]+)"[^>]*>Recall</.exec(svg)[1]);
  expect(recallAt).toBeLessThan(Number(/ width="(\d+)"/.exec(svg)[1]) - 30);
});
