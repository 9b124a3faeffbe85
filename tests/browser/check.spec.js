import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { button, expect, expectLink, paste, slider, test } from "./fixtures.js";

const verdict = (page) => page.locator("[data-verdict]");
const reported = (page) => page.getByLabel("My dashboard shows");

test("opens on a negative number, explained with its arithmetic and clues", async ({ page }) => {
  await page.goto("#/check");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "explained");
  const best = page.locator("[data-match]").first();
  await expect(best).toHaveAttribute("data-match", "adjusted-balanced-accuracy");
  await expect(best.locator(".result")).toHaveText(["≈ 0.2533", "= −0.12"]);
  await expect(page.locator(".clues li")).toHaveCount(5);
});

test("the verdict follows the number and its name as they are typed", async ({ page }) => {
  await page.goto("");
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
  await page.goto("#/check");
  await page.getByLabel("Your package").fill("scikit-learn 1.9.1");
  await button(page, "Copy report").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  expect(markdown).toContain("- Package and version: scikit-learn 1.9.1");
  expect(markdown).toContain("- Reported score is adjusted: yes");
  const download = async (label) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
    return readFileSync(await file.path(), "utf8");
  };
  const json = JSON.parse(await download("Download JSON"));
  expect(json.results[0].scores.balanced_accuracy_adjusted).toBeCloseTo(-0.12, 12);
  expect(json.link).toBe(`${page.url()}`);
  expect(await download("Download CSV")).toContain('"Results","cell","cat","dog",60');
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
    await button(page, "Python to reproduce").click();
    const program = await page.locator(".report pre").innerText();
    const printed = execFileSync("python", ["-W", "ignore", "-c", program], { encoding: "utf8" });
    const values = [...printed.matchAll(/: (-?[\d.]+)$/gm)].map((match) => Number(match[1]));
    const shown = await page
      .locator(".scores [data-value]")
      .evaluateAll((all) => all.map((score) => score.dataset.value));
    expect(values).toEqual(shown.map((value) => expect.closeTo(Number(value), 12)));
    expect(values.length).toBeGreaterThan(1);
  }
});

test("matrices from other views are ranked side by side", async ({ page }) => {
  await page.goto("");
  await button(page, "Add to compare").click();
  await page.getByRole("link", { name: "Threshold" }).click();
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
  await page.goto("#/check");
  await page.getByLabel("The split and settings").fill("20% held out");
  await page.reload();
  await expect(page.getByLabel("The split and settings")).toHaveValue("20% held out");
});
