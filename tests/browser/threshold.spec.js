import {
  button,
  cell,
  drag,
  expect,
  expectLink,
  expectScore,
  paste,
  score,
  slider,
  test,
} from "./fixtures.js";

// Missed, found, cleared and false alarms.
const counts = (page) => page.locator(".outcome b");
const typed = (page) => page.getByRole("textbox", { name: "Threshold value" });

test("opens on the bank model at 0.5", async ({ page }) => {
  await page.goto("");
  await expect(counts(page)).toHaveText(["684", "244", "7,195", "115"]);
  await expectScore(page, "accuracy", 0.90301);
  await expectScore(page, "balanced-accuracy", 0.6236);
  await expectScore(page, "adjusted-balanced-accuracy", 0.247199);
});

test("a threshold can be typed, key by key", async ({ page }) => {
  await page.goto("");
  await typed(page).clear();
  await typed(page).pressSequentially("0.05");
  await expect(typed(page)).toHaveValue("0.05");
  await expect(counts(page)).toHaveText(["120", "808", "3,201", "4,109"]);
  await expect(slider(page)).toHaveValue("0.05");
  await expectLink(page, "threshold?t=0.05");

  await typed(page).press("Enter");
  await typed(page).pressSequentially("7");
  await expect(page.getByRole("alert")).toHaveText("Type a number from 0 to 1.");
  await expect(slider(page)).toHaveValue("0.05");
});

test("the histogram, the curves and the slider all drag", async ({ page }) => {
  await page.goto("#/threshold?show=chart");
  const threshold = async () => Number(await typed(page).inputValue());
  await drag(page, page.locator(".histogram"), [0.5, 0.5], [0.15, 1.4]);
  expect(await threshold()).toBeCloseTo(0.15, 2);
  await drag(page, page.locator(".curves"), [0.2, 0.5], [1.05, 0.5]);
  expect(await threshold()).toBe(1);
  await drag(page, slider(page), [0.98, 0.5], [0.3, 0.5]);
  expect(await threshold()).toBeCloseTo(0.3, 1);
  await expect(typed(page)).toHaveValue(/^0\.\d{1,3}$/);
  await expect(slider(page)).toHaveValue(await typed(page).inputValue());
});

test("a drag over the chart or the slider stops at every hundredth", async ({ page }) => {
  await page.goto("");
  for (const control of [page.locator(".histogram"), slider(page)]) {
    const { x, y, width, height } = await control.boundingBox();
    const reached = [];
    await page.mouse.move(Math.round(x + 0.12 * width), y + height / 2);
    await page.mouse.down();
    for (let pixel = Math.round(x + 0.12 * width); pixel < x + 0.2 * width; pixel++) {
      await page.mouse.move(pixel, y + height / 2);
      reached.push(await slider(page).inputValue());
    }
    await page.mouse.up();
    expect(reached).toEqual(expect.arrayContaining(["0.14", "0.15", "0.16", "0.17", "0.18"]));
  }
});

test("the model's slider gives the share that its cases really have", async ({ page }) => {
  await page.goto("#/threshold?data=simulated&rarity=0.001&size=20");
  await expect(page.getByRole("slider", { name: "Share of" })).toHaveAttribute(
    "aria-valuetext",
    "5%",
  );
  await expect(page.locator(".who")).toContainText([/” 1 /, /” 19 /]);
});

test("a deep loss is drawn at its own height", async ({ page }) => {
  await page.goto("#/threshold?t=0.05&money=0,-50,0,100&open=money");
  const chart = page.getByRole("img", { name: "Profit at every threshold" });
  await expect(chart).toBeVisible();
  const [high, low] = (await chart.locator("text").allTextContents()).map((text) =>
    Number(text.replace("−", "-").replaceAll(",", "")),
  );
  // Calling everyone: 928 × 100 − 7,310 × 50. At 0.05: 808 × 100 − 4,109 × 50.
  expect(low).toBe(-272_700);
  const depth = parseFloat(await chart.locator(".dot").getAttribute("cy")) / 100;
  expect(depth).toBeCloseTo((high + 124_650) / (high - low), 3);
  await expect(page.getByText(/^best profit at 0\.\d+$/)).toBeVisible();
});

test("imported scores keep their rule and their rows through every view", async ({ page }) => {
  const rule = page.getByLabel("Comparison with the threshold");
  await page.goto("#/check");
  await paste(page, "actual,score\nno,0.2\nno,0.5\nyes,0.5\nyes,0.9\nyes,0.7");
  await rule.selectOption("above");
  await button(page, "Open in the threshold view").click();
  await typed(page).fill("0.7");
  await page.getByText("Matrix and arithmetic").click();
  await button(page, "Check a number").click();
  for (const accuracy of [0.6, 0.6, 0.8]) {
    await expectScore(page, "accuracy", accuracy);
    await expect(rule).toHaveValue("above");
    if (accuracy < 0.8) await page.goBack();
  }
});

test("no key is lost when keys come faster than frames", async ({ page }) => {
  await page.goto("#/threshold?t=0.2");
  await slider(page).evaluate((input) => {
    for (let press = 0; press < 5; press++)
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
  });
  await expect(typed(page)).toHaveValue("0.15");
});

test("keys move the slider, and the result is announced once it settles", async ({ page }) => {
  await page.goto("#/threshold?t=0.261");
  await slider(page).focus();
  for (const key of ["PageDown", "ArrowLeft", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  await expect(counts(page)).toHaveText(["349", "579", "6,585", "725"]);
  await expect(page.locator(".board > [role=status]")).toHaveText(
    "Accuracy 87.0%. Balanced accuracy 76.2%. Adjusted for chance 0.525.",
  );
});

test("jumps go to each peak, and Back and Forward retrace them", async ({ page }) => {
  await page.goto("#/threshold?open=tools");
  await button(page, "Best accuracy").click();
  await expect(score(page, "accuracy")).toHaveText("90.4%");
  await button(page, "Best balanced").click();
  await expect(score(page, "balanced-accuracy")).toHaveText("76.6%");
  await button(page, "Always “no”").click();
  await expect(counts(page)).toHaveText(["928", "0", "7,310", "0"]);
  await page.goBack();
  await page.goBack();
  await expect(score(page, "accuracy")).toHaveText("90.4%");
  await page.goForward();
  await expect(score(page, "balanced-accuracy")).toHaveText("76.6%");
});

test("a pinned threshold is compared with the present one", async ({ page }) => {
  await page.goto("#/threshold?t=0.15&open=tools");
  await button(page, "Pin to compare").click();
  await slider(page).fill("0.05");
  await expect(page.locator(".reading")).toContainText(
    "Compared with the pinned 0.15, this threshold finds 229 more subscribers",
  );
  await expect(page.locator(".pinned").first()).toHaveText("pinned 87.0%");
  await expectLink(page, "threshold?t=0.05&pin=0.15&open=tools");
});

test("the curves are one click down, and stay open in the link", async ({ page }) => {
  await page.goto("#/threshold?t=0.15");
  await page.getByText("ROC and precision–recall curves").click();
  await expectLink(page, "threshold?t=0.15&open=roc");
  await page.reload();
  await expect(page.getByText("Now: recall 62.4%, precision 44.4%")).toBeVisible();
  await expect(score(page, "roc-auc")).toHaveText(/^0\.8\d\d$/);
});

test("Edit this matrix carries the counts over, and each view keeps its state", async ({
  page,
}) => {
  await page.goto("");
  await slider(page).fill("0.15");
  await page.getByText("Matrix and arithmetic").click();
  await button(page, "Edit this matrix").click();
  await expect(cell(page, 0, 0)).toHaveValue("6,585");
  await expectLink(page, "matrix?m=6585,725;349,579&class=no&class=yes");
  await page.getByRole("link", { name: "Threshold" }).click();
  await expect(slider(page)).toHaveValue("0.15");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  async function swipe(page, from, to) {
    const touch = await page.context().newCDPSession(page);
    const send = (type, touchPoints) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [from]);
    for (let step = 1; step <= 10; step++) {
      const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / 10;
      await send("touchMove", [{ x: along("x"), y: along("y") }]);
    }
    await send("touchEnd", []);
  }

  test("a finger drags the chart sideways, and scrolls the page upwards", async ({ page }) => {
    await page.goto("");
    const { x, y, width } = await page.locator(".histogram").boundingBox();
    await swipe(page, { x: x + width / 2, y: y + 40 }, { x: x + width / 4, y: y + 40 });
    await expect(slider(page)).toHaveValue(/^0\.2[45]/);
    const dragged = await slider(page).inputValue();
    await swipe(page, { x: 300, y: y + 40 }, { x: 300, y: y - 110 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(slider(page)).toHaveValue(dragged);
  });

  test("the slider and all three scores fit on one screen", async ({ page }) => {
    await page.goto("");
    await page.locator(".rule").evaluate((rule) => rule.scrollIntoView());
    await expect(slider(page)).toBeInViewport();
    await expect(score(page, "adjusted-balanced-accuracy")).toBeInViewport({ ratio: 1 });
  });
});

test("what is off screen during a drag catches up with it", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await page.goto("#/threshold?open=details,roc");
  await drag(page, page.locator(".histogram"), [0.5, 0.5], [-0.02, 0.5]);
  await expect(slider(page)).toHaveValue("0");
  await expect(page.locator('.details [data-metric="balanced-accuracy"]')).toHaveText("50.0%");
  await expect(page.locator(".roc")).toContainText("recall 100.0%");
  await expect(page.locator(".reading").first()).toContainText("684 more subscribers");
});

test("a key steps from the latest threshold, even before that is drawn", async ({ page }) => {
  await page.goto("#/threshold");
  await slider(page).evaluate((input) => {
    const chart = document.querySelector(".histogram");
    const { left, width } = chart.getBoundingClientRect();
    chart.dispatchEvent(
      new PointerEvent("pointerdown", { clientX: left + width / 4, bubbles: true }),
    );
    for (const key of ["ArrowLeft", "PageUp"])
      input.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await expect.poll(async () => Number(await slider(page).inputValue())).toBeCloseTo(0.34, 2);
});
