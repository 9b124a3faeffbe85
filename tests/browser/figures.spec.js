import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const box = (page) => page.getByRole("textbox", { name: "Paste a matrix" });
const balanced = (page) => page.locator('[data-metric="balanced-accuracy"]').first();

test("every known answer reaches the page through a link", async ({ page }) => {
  for (const line of readFileSync("tests/fixtures/figures.jsonl", "utf8").trim().split("\n")) {
    const known = JSON.parse(line);
    const given = Object.entries(known.given).map((pair) => pair.join(":"));
    await page.goto(`#/check?given=${given}`);
    await expect(
      page.getByRole("textbox", { name: /^(Accuracy|Recall|Precision)$/ }).first(),
    ).toHaveValue(Object.values(known.given)[0]);
    await expect(page.locator("[data-fit]")).toHaveAttribute("data-fit", known.fit);
    if (known.count)
      await expect(page.locator("[data-fit]")).toHaveAttribute("data-count", `${known.count}`);
    if (known.suspects)
      await expect(page.locator("[data-suspect]")).toHaveAttribute(
        "data-suspect",
        known.suspects[0],
      );
    if (known.fit === "several") {
      expect(await balanced(page).getAttribute("data-value")).toBeNull();
      expect(
        Math.abs((await balanced(page).getAttribute("data-high")) - known.balanced_accuracy[1]),
      ).toBeLessThan(known.tolerance ?? 1e-12);
    }
  }
});

test("figures typed key by key become rows, which narrow to one matrix", async ({ page }) => {
  await page.goto("#/check");
  await expect(page.locator("[data-metric]")).toHaveCount(0);
  await box(page).pressSequentially("accuracy 0.903, recall 0.263 on 8,238 cases");
  await expect(page.getByRole("textbox", { name: "Number of cases" })).toHaveValue("8,238");
  await expect(page.locator("[data-fit]")).toHaveAttribute("data-fit", "several");
  for (const [name, keys] of [
    ["Number of positives", "928"],
    ["Precision", "0.6797"],
  ]) {
    await page.getByText("Add a figure").click();
    await page.getByRole("button", { name, exact: true }).dblclick();
    await expect(page.getByRole("textbox", { name })).toBeFocused();
    await page.keyboard.type(keys);
  }
  await expect(page.locator("[data-fit]")).toHaveAttribute("data-fit", "one");
  await page.keyboard.type("x");
  await expect(page.getByRole("alert")).toContainText("The precision is not a number");
  await page.keyboard.press("Backspace");
  await page.reload();
  expect(Number(await balanced(page).getAttribute("data-value"))).toBeCloseTo(
    (7195 / 7310 + 244 / 928) / 2,
    12,
  );
  await page.getByRole("button", { name: "Remove the precision" }).click();
  await expect(page.locator("[data-fit]")).toHaveAttribute("data-fit", "several");
  await page.keyboard.press("Control+z");
  await expect(page.locator("[data-fit]")).toHaveAttribute("data-fit", "one");
});

test("on a phone, the box and the number field are both in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("#/check");
  await expect(box(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("textbox", { name: "My dashboard shows" })).toBeInViewport({
    ratio: 1,
  });
});
