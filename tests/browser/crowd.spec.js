import { button, expect, expectLink, score, slider, test } from "./fixtures.js";

/** For each class from the top: its solid dots, its rings, and the area of one dot on screen. */
const piles = (page) =>
  page.locator("[data-crowd] svg").evaluateAll((all) =>
    all.map((svg) => {
      const count = (look) =>
        [...svg.querySelectorAll(`path.${look}`)].reduce(
          (sum, path) => sum + path.getAttribute("d").split("M").length - 1,
          0,
        );
      return {
        solid: count("solid"),
        rings: count("ring"),
        area: svg.firstChild.getScreenCTM().a ** 2,
      };
    }),
  );

async function solidShare(page) {
  const all = await piles(page);
  const sum = (dots) => all.reduce((total, pile) => total + dots(pile) * pile.area, 0);
  return sum((pile) => pile.solid) / sum((pile) => pile.solid + pile.rings);
}

for (const link of [
  "threshold?t=0.15",
  "matrix?m=50,3,7;10,20,5;2,1,2",
  "matrix?m=56850,12;28,72",
]) {
  test(`the solid share of ${link} is accuracy, and then balanced accuracy`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`#/${link}`);
    const gap = async (id) =>
      Math.abs((await solidShare(page)) - (await score(page, id).getAttribute("data-value")));
    await expect(page.locator("[data-crowd] svg").first()).toBeVisible();
    expect(await gap("accuracy")).toBeLessThan(0.01);
    await button(page, "Each class counts the same").click();
    await expectLink(page, `${link}&weigh=classes`);
    expect(await gap("balanced-accuracy")).toBeLessThan(0.02);
  });
}

test("dots cross the line, and none comes or goes", async ({ page }) => {
  await page.goto("#/threshold");
  await expect(page.locator("[data-crowd]")).toContainText("244 found");
  const before = await piles(page);
  await page.evaluate(() =>
    addEventListener("animationstart", () => (window.flights = (window.flights ?? 0) + 1)),
  );
  await slider(page).fill("0.15");
  await expect(page.locator("[data-crowd]")).toContainText("579 foundtrue positives");
  await expect(page.locator(".reading")).toContainText("Most alarms are false");
  const after = await piles(page);
  const crossed = after[0].solid - before[0].solid + after[1].rings - before[1].rings;
  await expect.poll(() => page.evaluate("window.flights")).toBe(crossed);
  expect(after[0].solid).toBeGreaterThan(before[0].solid);
  expect(after.map((pile) => pile.solid + pile.rings)).toEqual(
    before.map((pile) => pile.solid + pile.rings),
  );
});

test("the first screen is calm, and the rest is one click down", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("#/");
  await expect(page.locator("[data-crowd]")).toBeInViewport({ ratio: 1 });
  await expect(score(page, "adjusted-balanced-accuracy")).toBeInViewport({ ratio: 1 });
  const controls = page.locator("a, button, input, select, summary");
  const inView = await controls.evaluateAll(
    (all) =>
      all.filter((one) => one.checkVisibility() && one.getBoundingClientRect().top < innerHeight)
        .length,
  );
  expect(inView).toBeLessThanOrEqual(20);
  await slider(page).fill("0.2");
  await page.getByText("More controls").click();
  await expect(button(page, "Best balanced")).toBeVisible();
  await expect(page.getByText("More controls")).toBeFocused();
  await expect(slider(page)).toHaveValue("0.2");
});

test("on a phone, the slider, the scores and the crowd share a screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("#/");
  await slider(page).evaluate((element) => element.scrollIntoView());
  await page.evaluate(() => scrollBy(0, -2));
  for (const part of [slider(page), page.locator(".scores"), page.locator("[data-crowd]")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("a comparison draws a crowd for each result, when asked", async ({ page }) => {
  await page.goto("#/compare");
  await expect(page.locator(".exhibits")).toBeVisible();
  await expect(page.locator("[data-crowd]")).toHaveCount(0);
  await page.goto("#/compare?show=crowd");
  await expect(page.locator("[data-crowd]")).toHaveCount(3);
  await expect(page.locator("[data-crowd]").filter({ hasText: "244 found" })).toHaveCount(1);
});
