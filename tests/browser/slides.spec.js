import { readFileSync } from "node:fs";
import { button, cell, expect, expectLink, slider, test } from "./fixtures.js";

const LESSON = "#/learn/accuracy-vs-balanced";
const bar = (page) => page.getByRole("group", { name: "Presentation" });

for (const lesson of ["accuracy-vs-balanced", "negative-scores", "which-score", "glossary"]) {
  test(`every slide of ${lesson} fits a projector in a wide font`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(`#/learn/${lesson}?present`);
    await page.evaluate(() => {
      document.documentElement.style.setProperty("--sans", '"DejaVu Sans", Verdana');
      document.documentElement.style.setProperty("--serif", '"DejaVu Serif", Verdana');
    });
    const count = Number((await bar(page).innerText()).match(/of (\d+)/)[1]);
    const overflowing = [];
    for (let slide = 1; slide <= count; slide++) {
      await expect(bar(page)).toContainText(`${slide} of`);
      // A solved guess is the tallest, with its figure and its explanation.
      const guess = page
        .locator('[data-exercise="open"]:visible')
        .getByRole("group", { name: "Your guess" });
      for (const option of await guess.getByRole("button").all())
        if (await guess.count()) await option.click();
      const excess = await page.evaluate(() => {
        const { scrollHeight, scrollWidth } = document.documentElement;
        return Math.max(scrollHeight - innerHeight, scrollWidth - innerWidth);
      });
      if (process.env.SLIDE_SHOTS)
        await page.screenshot({ path: `${process.env.SLIDE_SHOTS}/${lesson}-${slide}.png` });
      if (excess > 0) overflowing.push(`${slide}: ${excess}px`);
      await page.keyboard.press("PageDown");
    }
    expect(overflowing).toEqual([]);
  });
}

test("a clicker turns the slide from a slider or a cell, and changes neither", async ({ page }) => {
  await page.goto(`${LESSON}?section=calls&present`);
  await slider(page.locator("section.current")).fill("0.3");
  await page.keyboard.press("ArrowRight");
  await expectLink(page, "learn/accuracy-vs-balanced?section=matrix&present");
  await page.keyboard.press("PageUp");
  await expect(slider(page.locator("section.current"))).toHaveValue("0.3");
  await page.goto(`${LESSON}?section=screening&present`);
  await cell(page.locator("section.current"), 0, 0).click();
  await page.keyboard.press("PageDown");
  await expectLink(page, "learn/accuracy-vs-balanced?section=money&present");
});

test("Present goes full screen, keeps the prose as notes, and carries on into the next lesson", async ({
  page,
}) => {
  await page.goto(`${LESSON}?section=limits&theme=dark`);
  await button(page, "Present").click();
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  const note = page.getByText("The data also records");
  await expect(note).toBeHidden();
  await button(page, "Notes").click();
  await expect(note).toBeVisible();
  await page.getByRole("link", { name: "why a score can be negative" }).first().click();
  await expectLink(page, "learn/negative-scores?present&theme=dark");
  expect(await page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  await button(page, "Leave").click();
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(false);
});

test("each step of the class plan opens on a live figure", async ({ page }) => {
  const links = [
    ...readFileSync("docs/class-plan.md", "utf8").matchAll(
      /\[(.+?)\]\(http[^#]*(#[^)]*present)\)/g,
    ),
  ];
  expect(links.length).toBeGreaterThan(7);
  for (const [, title, link] of links) {
    await page.goto(link);
    await expect(page.getByRole("heading", { name: title }).first()).toBeVisible();
    await expect(page.locator("[data-figure]:visible")).toHaveCount(1);
  }
});

test("answers and place survive a reload, until the reader starts again", async ({ page }) => {
  await page.goto(LESSON);
  const exercises = page.locator("[data-exercise]");
  await button(exercises.first(), "88.7%").click();
  const built = exercises.nth(2);
  await cell(built, 0, 0).fill("5000");
  await cell(built, 1, 1).fill("1");
  await expect(built).toContainText("Solved");
  await cell(built, 1, 1).press("x");
  await expect(built).not.toContainText("Solved");
  await cell(built, 1, 1).press("Backspace");
  await page.reload();
  await expect(page.locator('[data-exercise="solved"]')).toHaveCount(2);
  await expect(cell(built, 1, 1)).toBeInViewport();
  await button(page, "Start again").click();
  await expect(page.locator('[data-exercise="solved"]')).toHaveCount(0);
  await expect(cell(built, 0, 0)).toHaveValue("80");
});

test("the money exercise has only its threshold to change, and does not print the answer", async ({
  page,
}) => {
  await page.goto(`${LESSON}?section=money`);
  const exercise = page.locator("[data-exercise]").last();
  await expect(exercise.getByRole("textbox")).toHaveCount(1);
  await expect(exercise).not.toContainText(/best/i);
});
