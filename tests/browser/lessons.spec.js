import { execFileSync } from "node:child_process";
import {
  button,
  cell,
  drag,
  expect,
  expectLink,
  expectScore,
  score,
  slider,
  test,
} from "./fixtures.js";

const guess = (option) => (exercise) => button(exercise, option).click();
const slideTo = (threshold) => (exercise) => slider(exercise).fill(threshold);
const typeCells =
  (...entries) =>
  async (exercise) => {
    for (const [row, column, count] of entries) await cell(exercise, row, column).fill(`${count}`);
  };

const SOLUTIONS = {
  "accuracy-vs-balanced": [
    guess("88.7%"),
    slideTo("0.12"),
    typeCells([0, 0, 5000], [1, 1, 1]),
    slideTo("0.36"),
  ],
  "negative-scores": [
    guess("−0.5"),
    typeCells([0, 0, 0], [1, 1, 0], [2, 2, 0], [3, 3, 0]),
    typeCells([0, 0, 90], [1, 1, 90], [2, 2, 0]),
    guess("Mixed-up codes"),
  ],
};

for (const [lesson, solutions] of Object.entries(SOLUTIONS)) {
  test(`every exercise of ${lesson} can be solved`, async ({ page }) => {
    await page.goto(`#/learn/${lesson}`);
    const exercises = page.locator("[data-exercise]");
    await expect(exercises).toHaveCount(solutions.length);
    for (const [index, solve] of solutions.entries()) {
      const exercise = exercises.nth(index);
      await exercise.getByText("Hint").click();
      await expect(exercise.locator("details p")).toBeVisible();
      await expect(exercise).not.toContainText("Solved");
      await solve(exercise);
      await expect(exercise).toContainText("Solved");
    }
  });

  test(`every figure of ${lesson} is live, labelled and can be reset`, async ({ page }) => {
    await page.goto(`#/learn/${lesson}`);
    await expect(page.locator("[data-figure]").nth(4)).toBeAttached();
    for (const figure of await page.locator("[data-figure]").all()) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.locator(".origin")).toHaveText(/Measured|Constructed/);
      const read = () => figure.evaluate((element) => element.textContent);
      const before = await read();
      const control = figure.locator("input, select, [aria-pressed=false]").first();
      const kind = await control.evaluate((element) => element.type);
      if (kind === "text") await control.fill("0.3");
      else if (kind === "button") await control.click();
      else await control.press((await control.inputValue()) === "0" ? "End" : "Home");
      await expect.poll(read).not.toBe(before);
      await button(figure, "Reset").click();
      await expect.poll(read).toBe(before);
    }
  });
}

test("a wrong guess keeps the figure covered", async ({ page }) => {
  await page.goto("#/learn/accuracy-vs-balanced");
  const exercise = page.locator("[data-exercise]").first();
  await button(exercise, "50%").click();
  await expect(exercise).toContainText("Not that one");
  await expect(exercise.locator("[data-figure]")).toHaveCount(0);
});

test("a figure opens in the explorer as it stands, and Back returns to its section", async ({
  page,
}) => {
  await page.goto("#/learn/accuracy-vs-balanced");
  const figure = page.locator("[data-figure*='show=money']");
  await figure.getByLabel("False alarm").fill("-50");
  await button(figure, "Open in the explorer").click();
  await expectLink(page, "threshold?t=0.05&money=0,-50,0,95&open=money");
  await expectScore(page, "profit", 808 * 95 - 4109 * 50);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "count money" })).toBeInViewport();
});

test("presenting shows one slide at a time, turned by the arrow keys", async ({ page }) => {
  await page.goto("#/learn/negative-scores");
  await button(page, "Present").click();
  const sections = page.locator(".lesson > section:visible > h2");
  await expect(sections).toHaveText(["Guessing gets some right"]);
  await expect(button(page, "Next")).toBeVisible();
  // All at once, as on a computer too slow to draw each slide in between.
  await page.evaluate(() => {
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await expect(sections).toHaveText(["Move the zero to chance"]);
  await expectLink(page, "learn/negative-scores?section=adjusted&present");
  await expect(page.locator("[data-exercise]:visible")).toHaveCount(0);
  await button(page, "Next").click();
  await expectLink(page, "learn/negative-scores?section=adjusted&slide=2&present");
  await page.reload();
  await expect(page.locator("[data-exercise]:visible")).toHaveCount(1);
  await expect(page.getByRole("group", { name: "Presentation" })).toContainText("4 of");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("navigation", { name: "Views" })).toBeVisible();
});

test("in print, the figures stay and the controls go", async ({ page }) => {
  await page.goto("#/learn/negative-scores?present");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("[data-figure]").last()).toBeVisible();
  await expect(page.getByText("Reset").first()).toBeHidden();
  await expect(page.locator("body")).toHaveCSS("color", "rgb(27, 30, 37)");
});

test("a term opens its definition, which leads to the glossary", async ({ page }) => {
  await page.goto("#/learn/negative-scores");
  await button(page, "recall").click();
  await page.getByRole("link", { name: "Glossary" }).click();
  await expect(page.getByRole("heading", { name: "Recall" })).toBeInViewport();
});

test("the lesson's Python prints the lesson's table", async ({ page }) => {
  await page.goto("#/learn/negative-scores?section=confirm");
  const program = await page.locator("pre").innerText();
  const printed = execFileSync("python", ["-c", program], { encoding: "utf8" });
  const rows = await page.locator(".prose tbody tr").allInnerTexts();
  const shown = rows.map((row) => row.replace("−", "-").split("\t").slice(3).join(" "));
  expect(shown).toEqual(printed.trim().split("\n"));
});

test("why? opens a passage in place, and leads on to its lesson", async ({ page }) => {
  await page.goto("#/matrix?m=0,2;3,0");
  await page.locator(".reading li", { hasText: "lowest possible" }).getByText("why?").click();
  await expect(page.locator(".passage")).toContainText("where K is the number of classes");
  await page.getByRole("link", { name: "Read on" }).click();
  await expect(page.getByRole("heading", { name: "The floor depends on K" })).toBeInViewport();
  await page.getByRole("link", { name: "Matrix", exact: true }).click();
  await expect(cell(page, 1, 0)).toHaveValue("3");
});

test("an unknown lesson says so", async ({ page }) => {
  await page.goto("#/learn/nothing");
  await expect(page.getByRole("alert")).toHaveText("There is no lesson called “nothing”.");
});

test("recalls drag in the boxes, and rarity moves accuracy alone", async ({ page }) => {
  await page.goto("#/rarity");
  await drag(page, page.locator(".box").last(), [0.75, 0.6], [0.3, 0.25]);
  await expectScore(page, "balanced-accuracy", 0.85, 1.8);
  const balanced = await score(page, "balanced-accuracy").innerText();
  await page.getByRole("slider", { name: "Share of the rare class" }).press("Home");
  await expectScore(page, "accuracy", 0.9498, 4);
  await expect(score(page, "balanced-accuracy")).toHaveText(balanced);
});

test("a simulated link shows the same cases as the native code", async ({ page }) => {
  await page.goto("#/threshold?data=simulated&t=0.2&open=details");
  await button(page, "Edit this matrix").click();
  await expectLink(page, "matrix?m=1736,64;53,147&class=no&class=yes");
});

test("coming back to a lesson finds the reader's place and work", async ({ page }) => {
  await page.goto("#/learn/accuracy-vs-balanced");
  const exercise = page.locator("[data-exercise]").nth(2);
  await cell(exercise, 0, 0).fill("9999");
  const link = page.getByRole("link", { name: "This constructed one" });
  await link.click();
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
  await page.goBack();
  await expect(link).toBeInViewport();
  await expect(cell(exercise, 0, 0)).toHaveValue("9,999");
});

test("a clicker opens each slide at its top, and Escape closes a definition first", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await page.goto("#/learn/accuracy-vs-balanced?section=calls&present");
  await button(page, "Notes").click();
  await button(page, "model").first().click();
  await page.keyboard.press("Escape");
  await page.evaluate(() => scrollTo(0, 1e4));
  await page.keyboard.press("PageDown");
  await expectLink(page, "learn/accuracy-vs-balanced?section=matrix&present");
  await page.waitForTimeout(400);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the Embed button takes one section of a lesson", async ({ page }) => {
  await page.goto("#/learn/accuracy-vs-balanced?section=money");
  await button(page, "Embed").click();
  await expect(page.locator(".lesson > section")).toHaveCount(1);
  await expect(page.locator("pre").first()).toContainText("section=money&amp;show=section");
  await expect(page.locator("pre", { hasText: "<iframe" })).toContainText(/height="\d{4}"/);
  await button(page, "The rest of the lesson").click();
  await expect(page.locator(".lesson > section")).toHaveCount(11);
});

test("the luck experiment says why a score is missing, and its passage stands alone", async ({
  page,
}) => {
  await page.goto("#/luck?m=50,3,7;10,20,5;0,0,0");
  const reason = page.locator(".notice");
  await expect(reason).toContainText("“C” has no actual cases");
  await reason.getByText("why?").click();
  await expect(reason.locator(".passage")).toContainText(/^A score is not measurable when/);
});

test("luck's stems stand at their scores, so a score of zero is on the chance line", async ({
  page,
}) => {
  await page.goto("#/luck?m=1,0;0,1&n=1");
  await expect(page.locator(".stem")).toHaveCount(3);
  const places = await page
    .locator(".stem")
    .evaluateAll((all) => all.map((stem) => stem.getAttribute("x1")));
  expect(places).toEqual(["0.00%", "50.00%", "100.00%"]);
});
