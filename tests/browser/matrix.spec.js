import { button, cell, expect, expectLink, expectScore, score, test } from "./fixtures.js";

test("a matrix can be typed as in a spreadsheet", async ({ page }) => {
  await page.goto("#/matrix?m=1,1;1,1");
  await cell(page, 0, 0).focus();
  await page.keyboard.type("7,195\n684\n115\n244");
  await expectScore(page, "balanced-accuracy", 0.6236);
  await expectLink(page, "matrix?m=7195,115;684,244");
  await page.keyboard.press("ArrowUp");
  await expect(cell(page, 0, 1)).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, 0, 0)).toBeFocused();
});

test("typing in the middle of a number keeps the caret", async ({ page }) => {
  await page.goto("#/matrix?m=19,1;1,1");
  await cell(page, 0, 0).focus();
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("23.0");
  await expect(cell(page, 0, 0)).toHaveValue("123.09");
});

test("bad text marks its cell and leaves the last good scores, marked stale", async ({ page }) => {
  await page.goto("#/matrix?m=3,1;1,3");
  await cell(page, 0, 1).fill("-4");
  await cell(page, 1, 1).focus();
  await expect(cell(page, 0, 1)).toHaveAttribute("aria-invalid", "true");
  await expect(cell(page, 0, 1)).toHaveValue("-4");
  await expect(page.getByRole("alert")).toContainText("Actual “A”, predicted “B” is negative");
  await expect(page.getByText("The scores are stale")).toBeVisible();
  await expectScore(page, "accuracy", 0.75);
  await cell(page, 0, 1).fill("0.5");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectScore(page, "accuracy", 0.8);
});

test("classes can be added, renamed and removed, and every step undone", async ({ page }) => {
  await page.goto("#/matrix?m=5,1;2,4");
  await button(page, "Add a class").click();
  await expect(score(page, "balanced-accuracy")).toHaveText("Not measurable");
  await expect(score(page, "balanced-accuracy")).not.toHaveAttribute("data-value");
  await expectScore(page, "balanced-accuracy-present", 0.75);
  await page.getByLabel("Name of class 3").fill("<b>&x");
  await expect(page.locator(".reading")).toContainText("“<b>&x” has no actual cases");
  await button(page, "Swap axes").click();
  await button(page, "Remove class A").click();
  await expectLink(page, "matrix?m=4,0;0,0&class=B&class=%3Cb%3E%26x");
  for (let step = 0; step < 4; step++) await button(page, "Undo").click();
  await expectLink(page, "matrix?m=5,1;2,4");
  await button(page, "Redo").click();
  await expect(cell(page, 2, 2)).toBeVisible();
});

test("a preset replaces the matrix, and Ctrl+Z brings it back", async ({ page }) => {
  await page.goto("#/matrix?m=5,1;2,4");
  await page.getByLabel("Example").selectOption("Three classes, rotated");
  await expect(score(page, "adjusted-balanced-accuracy")).toHaveText("−0.500");
  await expect(page.getByText("Constructed numbers")).toBeVisible();
  await cell(page, 0, 0).press("Control+z");
  await expectLink(page, "matrix?m=5,1;2,4");
  await expect(page.getByLabel("Example")).toHaveValue("Other numbers");
});

test("a column pasted from a spreadsheet fills cells", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/matrix?m=1,1;1,1");
  await page.evaluate(() => navigator.clipboard.writeText("115\n244\n"));
  await cell(page, 0, 1).press("Control+v");
  await expectLink(page, "matrix?m=1,115;1,244");
});

test("a tool keeps the keyboard focus after it is used", async ({ page }) => {
  await page.goto("#/matrix");
  await button(page, "Add a class").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(cell(page, 4, 4)).toBeVisible();
});

test("row shares show beside the counts", async ({ page }) => {
  await page.goto("#/matrix?m=3,1;0,0");
  await button(page, "Row shares").click();
  await expect(page.locator(".share")).toHaveText(["75.0%", "25.0%", "–", "–"]);
});

test("cells that look like shares can be scored as such", async ({ page }) => {
  await page.goto("#/matrix?m=0.9,0.1;0.4,0.6");
  await button(page, "Score them as shares").click();
  await expect(score(page, "accuracy")).toHaveText("Not measurable");
  await expectScore(page, "balanced-accuracy", 0.75);
});

test("hovering or focusing a term lights its cells", async ({ page }) => {
  await page.goto("#/matrix");
  await page.getByRole("group", { name: "Recall of dog" }).hover();
  await expect(page.locator(".numerator input")).toHaveAttribute("data-cell", "1,1");
  await expect(page.locator(".denominator")).toHaveCount(2);
  await page.mouse.move(0, 0);
  await expect(page.locator(".numerator")).toHaveCount(0);
  await page.getByRole("group", { name: "Correct over all" }).focus();
  await expect(page.locator(".numerator")).toHaveCount(3);
});

test("more scores are one click down, with intervals for counts only", async ({ page }) => {
  await page.goto("#/matrix");
  await page.getByText("More scores").click();
  await expectScore(page, "macro-f1", 0.569388);
  await expectScore(page, "kappa", 0.47858, 5);
  await expect(page.getByText("62.5% to 79.9%")).toBeVisible();
  await cell(page, 0, 0).fill("50.5");
  await expect(page.getByText("Weighted cells have no intervals")).toBeVisible();
});

test("the grid stops at twenty classes", async ({ page }) => {
  await page.goto(`#/matrix?m=${Array(19).fill(Array(19).fill(1)).join(";")}`);
  await button(page, "Add a class").click();
  await expect(page.locator("input[data-cell]")).toHaveCount(400);
  await expect(button(page, "Add a class")).toBeDisabled();
});

test("a large grid clips no number, and keeps its row names in sight", async ({ page }) => {
  await page.goto(`#/matrix?m=${Array(20).fill(Array(20).fill(3)).join(";")}`);
  await cell(page, 19, 19).fill("123,456,789,012");
  await cell(page, 3, 0).fill("0.123456789");
  await cell(page, 19, 19).focus();
  const clipped = () =>
    page
      .locator(".grid :is(input, td)")
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length);
  await expect.poll(clipped).toBe(0);
  await expect(page.getByLabel("Name of class 20")).toBeInViewport();
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  const resting = nodes.find(({ name }) => name?.value === "Actual D, predicted A");
  expect(resting.value.value).toBe("0.123456789");
});
