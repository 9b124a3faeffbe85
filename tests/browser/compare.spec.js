import { button, expect, expectLink, expectScore, openFile, slider, test } from "./fixtures.js";

const difference = async (page) => {
  const gap = page.locator("[data-difference]").first();
  const read = async (name) => Number(await gap.getAttribute(`data-${name}`));
  return { value: await read("value"), low: await read("low"), high: await read("high") };
};

const WEEKS = [
  "week,actual,score",
  ...[
    ["1,no,0.1", 810],
    ["1,no,0.3", 90],
    ["1,yes,0.1", 50],
    ["1,yes,0.4", 50],
    ["2,no,0.1", 882],
    ["2,no,0.3", 98],
    ["2,yes,0.1", 14],
    ["2,yes,0.4", 6],
  ].flatMap(([row, times]) => Array(times).fill(row)),
].join("\n");

test("a file split by week says why accuracy rose, at the threshold that was set", async ({
  page,
}) => {
  await page.goto("#/check");
  await openFile(page, WEEKS);
  await slider(page).fill("0.2");
  await page.getByLabel("Split by").selectOption("week");
  await expect(page.locator(".ranking tbody b")).toHaveText(["week 1", "week 2"]);
  expect((await difference(page)).value).toBeCloseTo(0.1, 12);
  await page.getByLabel("Explain").selectOption("week 2");
  await expect(page.locator(".gap")).toContainText("higher only because the mix of classes");
  expect((await difference(page)).value).toBeCloseTo(-0.1, 12);
  await expect(page.locator("main")).not.toContainText(/winner|best/);
});

test("a paired interval is the same after a reload", async ({ page }) => {
  await page.goto("#/check");
  const rows = (actual, other) =>
    `${actual},${actual},${actual},78\n${actual},${actual},${other},4\n${actual},${other},${other},18`;
  await openFile(page, `actual,pred_a,pred_b,count\n${rows("a", "b")}\n${rows("b", "a")}`);
  await button(page, "All of them, side by side").click();
  await expect(page.getByText("Paired intervals")).toBeVisible();
  const before = await difference(page);
  expect(before.low).toBeGreaterThan(0);
  await page.reload();
  expect(await difference(page)).toEqual(before);
});

test("two thresholds added from the same scores are paired", async ({ page }) => {
  await page.goto("#/threshold?t=0.15&open=details");
  await button(page, "Add to compare").click();
  await page.getByRole("link", { name: "Threshold" }).click();
  await slider(page).fill("0.5");
  await page.getByText("Matrix and arithmetic").click();
  await button(page, "Add to compare").click();
  await expect(page.getByText("Paired intervals")).toContainText(/gets 335 .* gets 610/);
});

test("a goal is typed with a slip, and Enter jumps to it", async ({ page }) => {
  await page.goto("#/check");
  await openFile(page, WEEKS);
  await page.getByLabel("Split by").waitFor();
  await page.getByRole("link", { name: "Threshold" }).click();
  await expect(page.locator(".credit")).toHaveText("Your scores, from results.csv.");
  await page.getByText("More controls").click();
  const goal = page.getByRole("textbox", { name: "Find at least" });
  await goal.click();
  await page.keyboard.type("4O\n");
  await expect(goal).toHaveAttribute("aria-invalid", "true");
  await expect(slider(page)).toHaveValue("0.5");
  await page.keyboard.type("40%\n");
  await expectScore(page, "balanced-accuracy", (1 + 56 / 120) / 2);
  await button(page, "Bank calls").click();
  await expectLink(page, "threshold?open=tools");
  await button(page, "Yours: results.csv").click();
  await expectScore(page, "balanced-accuracy", (1 + 56 / 120) / 2);
});

test("a two-class result opens the rarity experiment with its recalls", async ({ page }) => {
  await page.goto("#/matrix?m=72,8;5,15");
  await button(page, "What if it were rarer?").click();
  await expectLink(page, "rarity?share=0.2&common=0.9&rare=0.75");
  await page.getByRole("slider", { name: "Share of the rare class" }).fill("3");
  await expectScore(page, "precision", 7.5 / (7.5 + 99));
  await expectScore(page, "false-alarms-per-1000", 99);
});
