import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { button, expect, expectLink, paste, score, slider, test } from "./fixtures.js";

const verdict = (page) => page.locator("[data-verdict]");
const reported = (page) => page.getByLabel("My dashboard shows");
const openExport = (page) => page.locator("summary", { hasText: "Export" }).click();
const python = (program, ...rest) =>
  execFileSync("python", ["-W", "ignore", "-c", program, ...rest], { encoding: "utf8" });

const EXAMPLE = "#/check?m=28,60,12;10,12,28;15,4,6&class=cat&class=dog&class=fox&reported=-0.12";

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await file.path(), "utf8");
}

test("a negative number is explained with its arithmetic and clues", async ({ page }) => {
  await page.goto(EXAMPLE);
  await expect(verdict(page)).toHaveAttribute("data-verdict", "explained");
  const best = page.locator("[data-match]").first();
  await expect(best).toHaveAttribute("data-match", "adjusted-balanced-accuracy");
  await expect(best.locator(".result")).toHaveText(["≈ 0.2533", "= −0.12"]);
  await expect(page.locator(".clues li")).toHaveCount(5);
});

test("the verdict follows the number and its name as they are typed", async ({ page }) => {
  await page.goto("#/threshold?open=details");
  await slider(page).fill("0.15");
  await button(page, "Check a number").click();
  await reported(page).pressSequentially("86,96 %");
  await expect(page.locator("[data-match]").first()).toHaveAttribute("data-match", /^accuracy /);
  await page.getByLabel("and calls it").selectOption("accuracy");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "confirmed");
  await expectLink(
    page,
    "check?m=6585,725;349,579&class=no&class=yes&reported=86%2C96+%25&as=accuracy",
  );
  await reported(page).fill("0.31415");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "unexplained");
  await expect(verdict(page)).toContainText("Here accuracy is 0.8696286");
  await expect(verdict(page)).toContainText("each batch or fold");
});

test("all definitions are listed with no number", async ({ page }) => {
  await page.goto("#/check?m=50,3,7;10,20,5;2,1,2");
  await page.getByText("All definitions").click();
  await expect(page.locator('[data-metric="one-vs-rest-balanced-accuracy"]')).toHaveText(
    "0.719485",
  );
});

test("the report copies and downloads, with the package typed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${EXAMPLE}00`);
  await expect(button(page, "Copy report")).toBeHidden();
  await openExport(page);
  await page.getByLabel("Your package").fill("scikit-learn 1.9.1");
  await button(page, "Copy report").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  expect(markdown).toContain("- Package and version: scikit-learn 1.9.1");
  expect(markdown).toContain("- Reported score is adjusted: yes");
  const json = JSON.parse(await download(page, "Download JSON"));
  expect(json.results[0].scores.balanced_accuracy_adjusted).toBeCloseTo(-0.12, 12);
  expect(json.link).toBe(`${page.url()}`);
  expect(await download(page, "Download CSV")).toContain('"Results","cell","cat","dog",60');
});

test("the Python to reproduce prints the page's scores", async ({ page }) => {
  const hostile = encodeURIComponent('"]); raise SystemExit # \\\n😀');
  for (const query of [
    `m=50,3,7;10,20,5;2,1,2&class=${hostile}&class=b&class=c`,
    "m=50,3,7;10,20,5;0,0,0",
    "m=0.5,2;1.25,7",
    "m=.9,.1;.4,.6&kind=row-shares",
    "m=.81,.83,60;.83,.57,35;.14,.4,5&kind=report",
  ]) {
    await page.goto("about:blank");
    await page.goto(`#/check?${query}`);
    await openExport(page);
    await button(page, "Python to reproduce").click();
    const printed = python(await page.locator(".export pre").innerText());
    const values = [...printed.matchAll(/: (-?[\d.]+)$/gm)].map((match) => Number(match[1]));
    await page.getByText("More scores").click();
    await expect(score(page, "macro-f1")).toBeVisible();
    const further = query.includes("report") ? ["macro-f1"] : ["macro-f1", "kappa", "mcc"];
    const selectors = further.map((id) => `[data-metric="${id}"][data-value]`);
    const shown = await page
      .locator([".scores [data-value]", ...selectors].join())
      .evaluateAll((all) => all.map((score) => score.dataset.value));
    expect(values).toEqual(shown.map((value) => expect.closeTo(Number(value), 12)));
    expect(values.length).toBeGreaterThan(1);
  }
});

test("a page with no clipboard downloads what it cannot copy", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "isSecureContext", { value: false }),
  );
  await page.goto("#/compare?model=May&m=1,1;0,2&model=June&m=9,1;8,2&folds");
  await openExport(page);
  await button(page, "Python to reproduce").click();
  await expect(page.locator(".export .copy")).toHaveCount(0);
  expect(await download(page, "Download Markdown")).toContain("## Mean of the folds");
  const printed = python(await download(page, "Download the program"));
  expect(printed).toMatch(/June\n[^]*Mean of the folds\n.*\n {2}balanced accuracy: 0.65\n/);
});

test("a rounded report gives ranges, and says how easily a number fits", async ({ page }) => {
  const report = python(`
from sklearn.metrics import classification_report
cells = [(0, 0)] * 7195 + [(0, 1)] * 115 + [(1, 0)] * 684 + [(1, 1)] * 244
print(classification_report(*zip(*cells)))`);
  await page.goto("#/check");
  await paste(page, report);
  for (const [id, truth] of [
    ["accuracy", 7439 / 8238],
    ["balanced-accuracy", (7195 / 7310 + 244 / 928) / 2],
    ["precision", 7195 / 7879],
  ]) {
    await expect(score(page, id)).toHaveAttribute("data-low");
    const { value, low, high } = await score(page, id).evaluate(({ dataset }) => ({ ...dataset }));
    expect([value, low <= truth, truth <= high, high - low < 0.01]).toEqual([
      undefined,
      true,
      true,
      true,
    ]);
  }
  await reported(page).fill("tensor(0.6236)");
  await expect(verdict(page)).toContainText("as far as rounded results can tell");
  expect(Number(await verdict(page).getAttribute("data-luck"))).toBeGreaterThan(0.05);
  await openExport(page);
  await button(page, "Python to reproduce").click();
  await expect(page.getByText("There is no program")).toBeVisible();
});

test("a link to imported scores says that it lacks them", async ({ page, context }) => {
  await page.goto("#/check");
  await paste(page, "actual,score\n0,0.1\n0,0.35\n0,0.6\n1,0.32\n1,0.45\n1,0.7\n1,0.9");
  await expect(page.locator(".understood")).toBeVisible();
  await reported(page).fill("0.7083");
  await expect(page.locator("[data-match]").first()).toHaveAttribute(
    "data-match",
    /other-threshold/,
  );
  await expect(page).toHaveURL(/reported=0.7083/);
  const colleague = await context.newPage();
  await colleague.goto(page.url());
  await expect(verdict(colleague)).toContainText("not the scores behind it");
});

test("the documented query keeps each score on its side of every threshold", () => {
  const query = readFileSync("docs/import.md", "utf8").match(/```sql\n(.* AS score,.*)\n/)[1];
  const program = `
import bisect, duckdb, math, sys
steps = [step / 10000 for step in range(10001)]
scores = sorted(s for t in steps for s in (math.nextafter(t, -1), t, math.nextafter(t, 2), t + 3e-5))
duckdb.execute("CREATE TABLE predictions AS SELECT 1 AS actual, UNNEST(?::DOUBLE[]) AS score", [scores])
grouped = sorted(s for _, s, count in duckdb.sql(sys.argv[1]).fetchall() for _ in range(count))
sides = (bisect.bisect_left, bisect.bisect_right)
print(sum(side(scores, t) != side(grouped, t) for t in steps for side in sides))`;
  expect(python(program, query)).toBe("0\n");
});

test("matrices from other views are ranked side by side", async ({ page }) => {
  await page.goto("#/threshold?open=details");
  await button(page, "Add to compare").click();
  await page.goBack();
  await slider(page).fill("0.15");
  await button(page, "Add to compare").click();
  await expect(page.locator(".ranking tbody th")).toHaveText([
    "1. Threshold 0.15",
    "2. Threshold 0.5",
  ]);
  await expect(page.getByText("Accuracy would pick another winner")).toBeVisible();
  await page.getByLabel("Name of matrix 1").fill("usual");
  await button(page, "Remove").last().click();
  await expect(page.locator(".ranking tbody th")).toHaveText(["1. usual"]);
  await page.goBack();
  await expect(page.locator(".ranking tbody th")).toHaveCount(2);
});

test("folds from one file show their mean, which the verdict then tries", async ({ page }) => {
  await page.goto("#/check");
  await paste(
    page,
    "fold,actual,predicted,n\n1,a,a,1\n1,a,b,1\n1,b,b,2\n2,a,a,9\n2,a,b,1\n2,b,a,8\n2,b,b,2",
  );
  await button(page, "All of them, side by side").click();
  await expect(page.locator(".ranking")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".understood")).toBeVisible();
  await expect(page.locator("[data-metric]")).toHaveCount(0);
  await button(page, "See them side by side").click();
  await expect(page.getByRole("row", { name: "Mean of the folds" })).toContainText("65.0%");
  await expect(page.getByRole("row", { name: "All cases pooled" })).toContainText("58.3%");
  await button(page, "Check a number against these folds").click();
  await reported(page).fill("0.6500");
  await expect(page.locator("[data-match]").first()).toHaveAttribute(
    "data-match",
    "balanced-accuracy+fold-mean",
  );
});

test("the report's notes outlast a reload", async ({ page }) => {
  await page.goto(EXAMPLE);
  await openExport(page);
  await page.getByLabel("The split and settings").fill("20% held out");
  await page.reload();
  await expect(page.getByLabel("The split and settings")).toHaveValue("20% held out");
});
