import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { button, cell, expect, expectScore, score, slider } from "./fixtures.js";
import { frame, setAttribute, test, unpack } from "./hosting.js";

const PAPER = { light: "rgb(251, 250, 247)", dark: "rgb(21, 23, 28)" };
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
  await publish(snippets.slice(0, 2).join("\n"));
  for (const figure of [frame(page), page.frameLocator("body > iframe")]) {
    await expectScore(figure, "accuracy", 0.75);
    await expect(figure.getByRole("rowheader").first()).toHaveText('"><b>');
    await expect(score(figure, "adjusted-balanced-accuracy")).toHaveCount(0);
  }
});

const GENERATORS = {
  mkdocs: {
    assets: "docs/explainer",
    path: "models/bank/",
    command: ["mkdocs", "build", "--strict", "--site-dir", "out"],
    darken: (page) => page.getByTitle("Switch to dark mode").click(),
  },
  sphinx: {
    assets: "_static/explainer",
    command: ["sphinx-build", "--quiet", ".", "out"],
    darken: (page) => page.locator(".theme-toggle:visible").click(),
  },
  mdbook: {
    tag: "@extra",
    assets: "src/explainer",
    command: ["mdbook", "build", "--dest-dir", "out"],
    darken: async (page) => {
      await button(page, "Change theme").click();
      await page.getByRole("menuitem", { name: "Navy" }).click();
    },
  },
};

for (const [name, { assets, command, darken, tag, path = "models/bank.html" }] of Object.entries(
  GENERATORS,
)) {
  test(
    `the ${name} example builds, and its figure follows the theme switch`,
    { tag },
    async ({ page, visit }, info) => {
      const folder = info.outputPath(name);
      cpSync(`examples/${name}`, folder, { recursive: true });
      unpack(`${folder}/${assets}`);
      execFileSync(command[0], command.slice(1), { cwd: folder, stdio: "pipe" });
      await visit(`${folder}/out`, path);
      await slider(frame(page)).fill("0.05");
      await expectScore(frame(page), "balanced-accuracy", 0.654291);
      await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.light);
      await darken(page);
      await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.dark);
    },
  );
}

test("a figure follows a theme that is switched on a wrapper", async ({ page, publish }) => {
  await publish(`<div><metric-explainer state="matrix"></metric-explainer></div>`);
  await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.light);
  await page.locator("body > div").evaluate((wrapper) => (wrapper.style.background = "#111"));
  await expect(frame(page).locator("body")).toHaveCSS("background-color", PAPER.dark);
});

test("the host's custom properties colour the figure, and can change", async ({
  page,
  publish,
}) => {
  await publish(`<style>:root{--brand:#c00;--explainer-accuracy:var(--brand);--explainer-positive:#00c;--explainer-paper:#102030;--explainer-font:monospace}</style>
    <metric-explainer state="threshold" style="--explainer-balanced:not-a-colour"></metric-explainer>`);
  const figure = frame(page);
  await expect(score(figure, "accuracy")).toHaveCSS("color", "rgb(204, 0, 0)");
  await expect(score(figure, "accuracy")).toHaveCSS("font-family", "monospace");
  await expect(figure.locator("bdi.tone-1").first()).toHaveCSS("color", "rgb(0, 0, 204)");
  await expect(figure.locator("body")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  // Dark paper brings the dark theme's other colours.
  await expect(score(figure, "balanced-accuracy")).toHaveCSS("color", "rgb(143, 171, 255)");
  await setAttribute(page, "style", "--explainer-balanced:#0c0;--explainer-paper:initial");
  await expect(score(figure, "balanced-accuracy")).toHaveCSS("color", "rgb(0, 204, 0)");
  await expect(figure.locator("body")).toHaveCSS("background-color", PAPER.light);
});

test("a figure follows hundreds of changes to its state", async ({ page, publish }) => {
  await publish(`<metric-explainer state="matrix?show=accuracy"></metric-explainer>`);
  await expect(score(frame(page), "accuracy")).toBeVisible();
  await page.locator("metric-explainer").evaluate(async (element) => {
    for (let hits = 1; hits <= 300; hits++) {
      element.state = `matrix?m=${hits},100;0,0&show=accuracy`;
      await new Promise((next) => setTimeout(next));
    }
  });
  await expectScore(frame(page), "accuracy", 0.75);
});

test("another src clears a refusal, and a lost one hides the old figure", async ({
  page,
  publish,
  faults,
}) => {
  await publish(`<metric-explainer src="bad.csv"></metric-explainer>`, {
    "bad.csv": "actual,score\nham,0.1\nspam,0.7\nham,0.2\n",
    "good.csv": "actual,predicted\na,a\na,b\nb,b\nb,b\nb,\n",
  });
  await expect(frame(page).getByRole("alert")).toContainText("a choice that has not been made");
  await expect(frame(page).locator("[data-question]")).toHaveCount(0);
  await setAttribute(page, "src", "good.csv");
  await expectScore(frame(page), "accuracy", 0.75);
  await expect(frame(page).getByText("not scored: 1 row")).toBeVisible();
  await setAttribute(page, "src", "gone.csv");
  await expect(page.locator("iframe")).toBeHidden();
  expect(faults.splice(0).join()).toContain("404");
});

test("a figure that cannot start says why", async ({ page, publish, faults }, info) => {
  await publish(`<metric-explainer site="nowhere/index.html">Stand-in</metric-explainer>`);
  await expect(page.getByRole("alert")).toContainText(/nowhere.*HTTP 404/);
  await expect(page.getByText("Stand-in")).toBeVisible();
  faults.splice(0);
  await page.goto(pathToFileURL(info.outputPath("host/index.html")).href);
  await expect(page.getByRole("alert")).toContainText("Serve this folder over HTTP");
});

test("embed.js works as a module too", async ({ page, visit }, info) => {
  cpSync("dist", info.outputPath("host/explainer"), { recursive: true });
  writeFileSync(
    info.outputPath("host/index.html"),
    `<!doctype html><script type="module">import "./explainer/embed.js"</script><metric-explainer></metric-explainer>`,
  );
  await visit(info.outputPath("host"));
  await expectScore(frame(page), "accuracy", 0.90301);
});

test("an embedded lesson defines words in place, and leads out in a new tab", async ({
  page,
  publish,
}) => {
  await page.setViewportSize({ width: 600, height: 800 });
  await publish(`<metric-explainer state="learn/accuracy-vs-balanced"></metric-explainer>`);
  const lesson = frame(page);
  await lesson.locator(".glossed").first().click();
  await expect(lesson.locator(":popover-open")).toBeInViewport();
  await page.keyboard.press("Escape");
  for (const exit of [
    button(lesson, "Open in the explorer"),
    lesson.getByRole("navigation").getByRole("link"),
  ]) {
    const [tab] = await Promise.all([page.context().waitForEvent("page"), exit.first().click()]);
    await expect(tab.getByRole("navigation", { name: "Views" })).toBeVisible();
    await tab.close();
    await expect(lesson.locator("article")).toBeVisible();
  }
});

test("the Jupyter recipe shows a matrix in each cell's output", async ({ page, site, publish }) => {
  const recipe = readFileSync("examples/jupyter/explain.py", "utf8");
  expect(readFileSync("docs/embedding.md", "utf8")).toContain(
    recipe.slice(recipe.indexOf("from html")),
  );
  const cell = `${recipe}
SITE = "${site.url}"
from IPython.core.formatters import DisplayFormatter
from sklearn.metrics import confusion_matrix
figure = explain(confusion_matrix([0, 0, 0, 1], [0, 0, 1, 1]), ["<no>", "a & b"], title="Week 1")
print(DisplayFormatter().format(figure)[0]["text/html"])`;
  const output = execFileSync("python3", ["-c", cell]).toString();
  await publish("", { "index.html": "<!doctype html><body>" });
  for (const index of [0, 1]) {
    // A notebook adds each output to a page that has already loaded, and runs its scripts.
    await page.evaluate(
      (html) => document.body.append(document.createRange().createContextualFragment(html)),
      output,
    );
    await page.locator("metric-explainer").nth(index).scrollIntoViewIfNeeded();
    await expectScore(frame(page, index), "balanced-accuracy", 5 / 6);
  }
  await expect(frame(page).getByRole("heading", { name: "Week 1" })).toBeVisible();
  await expect(frame(page).getByRole("columnheader", { name: "a & b" })).toBeVisible();
});
