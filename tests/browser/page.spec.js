import { button, cell, expect, score, slider, test } from "./fixtures.js";

test("Copy link reproduces the screen, theme included", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/matrix");
  await button(page, "Switch between light and dark").click();
  await cell(page, 0, 0).fill("500");
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(cell(other, 0, 0)).toHaveValue("500");
  await expect(other.locator("body")).toHaveCSS("background-color", "rgb(21, 23, 28)");
});

test("a damaged link says what is wrong, and shows no score", async ({ page }) => {
  await page.goto("#/matrix?m=1,2;3");
  await expect(page.getByRole("alert")).toContainText("row 2 has 1");
  await expect(page.locator("[data-metric]")).toHaveCount(0);
  await button(page, "Open the worked example").click();
  await expect(slider(page)).toBeVisible();
});

test("show picks parts, and embed drops the navigation and the history", async ({ page }) => {
  await page.goto("#/threshold?show=jumps,balanced&embed");
  const entries = await page.evaluate(() => history.length);
  await button(page, "Best balanced").click();
  await expect(score(page, "balanced-accuracy")).toHaveText("76.6%");
  await expect(page.locator("[data-metric]")).toHaveCount(1);
  await expect(page.getByRole("navigation")).toHaveCount(0);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});
