import { readFileSync } from "node:fs";
import { button, expect, expectScore, score, slider } from "./fixtures.js";
import { frame, test } from "./hosting.js";

const sample = (name) => readFileSync(`tests/fixtures/inputs/${name}`);
const open = (page, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(content) });
const numbers = (scope) =>
  scope
    .locator("[data-metric]")
    .evaluateAll((all) =>
      all.map((one) => `${one.dataset.metric} ${one.dataset.value} ${one.innerText}`),
    );
const preview = (page) => page.getByRole("group", { name: "Preview" });
const snippet = (page) => page.locator(".snippet pre").first().innerText();

const NEAR_MISSES = Array.from({ length: 200 }, (_, row) => [row % 40, (row + (row % 3)) % 40]);

// For each kind of question, an input that raises it, and the answers. The key is its `data-question`.
const QUESTIONS = [
  ["table", sample("faults/report-two-models.csv"), "boosted"],
  ["orientation", sample("faults/pandas-nested.json"), "predicted"],
  ["orientation", sample("faults/nltk.txt"), "predicted"],
  ["shape", "0,1\n1,1", "Two lists"],
  ["masks", sample("faults/mask-lists.txt"), "masks"],
  ["thousands", "7.195\t1.115\n1.684\t1.244", "decimal"],
  ["blanks", ",a,b,c\na,,1,0\nb,2,7,0\nc,0,0,3", "no cases"],
  ["margins", sample("pastes/typed-unlabelled-totals.txt"), "A class"],
  ["pairing", sample("faults/diagnostic-2x2.md"), "same order", "predicted"],
  ["last columns", "  a b c d\na 5 0 0 0\nb 0 5 0 0\nc 0 0 5 0\nd 0 0 0 5\ne 1 0 0 0", "whole"],
  ["unlisted", sample("faults/report-multilabel.txt"), "left out"],
  ["actual", sample("files/predictions-two-tasks.jsonl"), "gold_decision"],
  ["predicted for", sample("files/predictions-several-models-wide.csv"), "Pred_SVM"],
  ["group", sample("files/predictions-several-models-stacked.csv"), "Random Forest"],
  ["positive", sample("files/scores-unnamed-positive.csv"), "kept"],
  ["scale", "actual,score\n0,-1.5\n0,0.2\n1,0.1\n1,3", "Another scale"],
  ["label", sample("faults/last-row-all.csv"), "set its rows aside"],
  ["spelling", sample("faults/counts-case.csv"), "Different"],
  ["combinations", sample("files/predictions-multi-label.csv"), "combination"],
  ["weight", "actual,predicted,Anzahl\na,a,5\na,b,1\nb,a,2\nb,b,7", "Anzahl"],
  ["pairing", "actual,predicted\nham,0\nham,1\nspam,1\nspam,1", "“0” means “spam”"],
  ["coverage", "actual,p_a,p_b,p_c\na,.5,.3,.2\nb,.1,.7,.2\nc,.1,.1,.8\nd,.1,.1,.8", "never"],
  ["ditto", "actual,predicted,count\na,a,5\n,b,1\nb,a,2\n,b,7", "label above"],
  [
    "unsummed",
    `actual,p_a,p_b,p_c\n${"a,.5,.3,.2\nb,.1,.7,.2\nc,.1,.1,.8\n".repeat(300)}b,.9,.7,.8`,
    "highest",
  ],
  ["sheet", readFileSync("tests/fixtures/two-sheets.xlsx"), "June"],
  ["margin total", ",a,b,total\na,5,1,0\nb,2,7,1\ntotal,0,1,9", "A class"],
  ["rows", "name,tp,fp,fn\nsvm,5,1,2\ntree,7,2,1", "its classes"],
  ["amounts", `actual,predicted\n${NEAR_MISSES.join("\n")}`, "They are classes"],
  ["disagreement", "[[5 1]\n [2 7]]\naccuracy: 0.95", "It is right"],
  ["late scores", sample("faults/sorted-scores.csv"), "Scores"],
  ["late weight", sample("faults/late-key.jsonl"), "Use it"],
];

test("whatever the importer asked, readers of the file get the preview's numbers", async ({
  page,
  publish,
  site,
}) => {
  test.setTimeout(180_000);
  await publish(
    "",
    Object.fromEntries(QUESTIONS.map(([, content], index) => [`${index}.csv`, content])),
  );
  const app = await page.context().newPage();
  await app.goto(`${site.url}#/check`);
  for (const [index, [key, content, answer, ...more]] of QUESTIONS.entries()) {
    await test.step(key, async () => {
      await app.getByRole("link", { name: "Check", exact: true }).click();
      await open(app, content);
      await app
        .locator(`[data-question^="${key}"] button`, { hasText: answer })
        .click({ timeout: 5000 });
      for (const next of more)
        await app.locator("[data-question] button", { hasText: next }).click();
      await expect(app.locator(".understood")).toBeVisible();
      const checked = await score(app, "accuracy").innerText();
      await button(app, "Embed").click();
      await button(app, "From my file").click();
      await app.getByLabel("The file’s address").fill(`${index}.csv`);
      await expect(score(preview(app), "accuracy")).toHaveText(checked);
      await page.evaluate((html) => (document.body.innerHTML = html), await snippet(app));
      await expect(score(frame(page), "accuracy")).toBeVisible();
      expect(await numbers(frame(page))).toEqual(await numbers(preview(app)));
    });
  }
});

test("a comparison of a file's models is published with its choices", async ({
  page,
  publish,
  site,
}) => {
  const file = sample("files/predictions-several-models-wide.csv");
  await publish("", { "mine.csv": file });
  const app = await page.context().newPage();
  await app.goto(`${site.url}#/check`);
  await open(app, file);
  await button(app, "All of them, side by side").click();
  await expect(app.locator("[data-difference]").first()).toBeVisible();
  await button(app, "Embed").click();
  await button(app, "From my file").click();
  await page.evaluate((html) => (document.body.innerHTML = html), await snippet(app));
  await expect(frame(page).locator("[data-difference]").first()).toBeVisible();
  expect(await numbers(frame(page))).toEqual(await numbers(preview(app)));
});

const SCORES = "actual,score\n0,0.1\n0,0.304\n0,0.52\n0,0.7\n1,0.52\n1,0.9\n1,\n";

test("each way of publishing scores shows readers what was previewed", async ({
  page,
  publish,
  site,
}) => {
  await publish("", { "mine.csv": SCORES });
  const app = await page.context().newPage();
  await app.goto(`${site.url}#/check`);
  await open(app, SCORES);
  await button(app, "Open in the threshold view").click();
  await app.getByLabel("Comparison with the threshold").selectOption("above");
  await slider(app).fill("0.52");
  await button(app, "Embed").click();
  for (const [way, sliders] of [
    ["Totals only", 0],
    ["With the slider", 1],
    ["From my file", 1],
  ]) {
    await button(app, way).click();
    await page.evaluate((html) => (document.body.innerHTML = html), await snippet(app));
    for (const figure of [preview(app), frame(page)]) {
      await expectScore(figure, "balanced-accuracy", (3 / 4 + 1 / 2) / 2);
      await expect(slider(figure)).toHaveCount(sliders);
      await expect(figure.getByText("not scored: 1 row")).toBeVisible();
    }
  }
});

test("a link with the slider gives a student the slider, and only exact positions", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/check");
  await open(page, SCORES);
  await expect(page.locator(".slider-link")).toContainText("how many cases of each class");
  await button(page, "Link with the slider").click();
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  expect(page.url()).not.toContain("counts");
  const student = await context.newPage();
  await student.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await slider(student).fill("0.303");
  await expect(slider(student)).toHaveValue("0.3");
  await expectScore(student, "accuracy", 3 / 6);
  await slider(student).press("Shift+ArrowRight");
  await expectScore(student, "accuracy", 4 / 6);
  await expect(student.getByText("ROC")).toHaveCount(0);
});

test("an author's words and scores go from the Embed page to a host, as text", async ({
  page,
  publish,
}) => {
  await page.goto("#/threshold");
  await button(page, "Embed").click();
  await page.getByText("Your words").click();
  const type = async (label, text) => {
    await page.getByLabel(label).selectText();
    await page.keyboard.type(text);
  };
  await type("Title", "A <b>blood</b> test");
  await type("One case is called", "patient");
  await type("Negative class", "ill");
  await type("Positive class", "ill");
  await expect(page.getByRole("alert")).toContainText("already has this name");
  await expect(preview(page).locator(".rule")).toContainText("Predict “yes”");
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Positive class")).toHaveValue("yes");
  await type("Negative class", "in good health");
  await type("Positive class", "ill");
  for (const part of ["Precision", "Specificity", "F1", "Explanation"])
    await button(page, part).click();
  await publish(await snippet(page));
  const figure = frame(page);
  await expect(figure.getByRole("heading", { level: 1 })).toHaveText("A <b>blood</b> test");
  await expect(figure.locator("main")).toContainText("finds 244 of 928 “ill” patients");
  await expect(figure.locator("main")).toContainText(
    /“in good health” makes up 88.7% of the patients/,
  );
  await expectScore(figure, "precision", 244 / (244 + 115));
  await expectScore(figure, "specificity", 7195 / 7310);
  await expectScore(figure, "f1", (2 * 244) / (2 * 244 + 115 + 684));
});
