import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { watchMemory } from "../../scripts/lib/memory.js";
import {
  button,
  expect,
  expectLink,
  expectScore,
  openFile,
  paste,
  score,
  slider,
  test,
} from "./fixtures.js";

const INPUTS = "tests/fixtures/inputs";
const SCORES = "actual,score\nno,0.2\nno,0.5\nyes,0.5\nyes,0.9\nyes,0.3\n";
const manyRows = (rows) => `actual,score\n${"0,0.25\n1,0.75\n0,0.6\n1,0.8\n".repeat(rows / 4)}`;

for (const folder of ["pastes", "files", "faults"]) {
  test(`every sample in ${folder} is read or declined as it should be`, async ({ page }) => {
    await page.goto("#/check");
    for (const sample of JSON.parse(readFileSync(`${INPUTS}/${folder}.json`, "utf8"))) {
      await test.step(sample.file, async () => {
        const path = `${INPUTS}/${folder}/${sample.file}`;
        if (folder === "pastes") await paste(page, readFileSync(path, "utf8"));
        else await page.setInputFiles("input[type=file]", path);
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        const isDeclined = (await page.locator("[data-question], [role=alert]").count()) > 0;
        if (["read", "decline"].includes(sample.outcome))
          expect(isDeclined).toBe(sample.outcome === "decline");
        if (isDeclined) return;
        // A rounded report may leave a range.
        const shown = await score(page, "balanced-accuracy").evaluate(({ dataset }) => ({
          ...dataset,
        }));
        const { value, low = value, high = value } = shown;
        const gap = Math.max(low - sample.balanced_accuracy, sample.balanced_accuracy - high);
        expect(gap).toBeLessThan(sample.tolerance ?? 1e-12);
      });
    }
  });
}

test("a reading says what it assumed", async ({ page }) => {
  await page.goto("#/check");
  await paste(page, "40 12\n18 30");
  await expect(page.getByText("rows were taken as the actual classes")).toBeVisible();
  await button(page, "Swap them").click();
  await expectLink(page, "check?m=40,18;12,30&class=0&class=1");
});

test("a question hides the scores until it is answered", async ({ page }) => {
  await page.goto("#/check");
  await paste(page, "actual,score\nham,0.1\nham,0.7\nspam,0.6\nspam,0.9");
  await expect(page.locator("[data-question]")).toContainText("Which class");
  await expect(page.locator("[data-metric]")).toHaveCount(0);
  await button(page, "spam").click();
  await expectScore(page, "balanced-accuracy", 0.75);
  await page.getByLabel("Which class").selectOption("ham");
  await expectScore(page, "balanced-accuracy", 0.25);
});

test("scores feed the threshold view, and its link carries only the matrix", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/check");
  await openFile(page, `${SCORES}yes,oops\n`);
  await expect(
    page.getByText("Set aside 1 row: it has an empty or unreadable score (line 7)."),
  ).toBeVisible();
  await button(page, "Open in the threshold view").click();
  await expect(page.locator(".outcome b")).toHaveText(["1", "2", "1", "1"]);
  await page.getByLabel("Comparison with the threshold").selectOption("above");
  await expect(page.locator(".outcome b")).toHaveText(["2", "1", "2", "0"]);
  await button(page, "Copy link").click();
  await expect(page.getByText("not your rows")).toBeVisible();
  await page.getByText("Matrix and arithmetic").click();
  await button(page, "Edit this matrix").click();
  await page.goBack();
  await expect(slider(page)).toHaveValue("0.5");
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectScore(other, "accuracy", 0.6);
  await expect(other.getByText("A link holds no rows")).toBeVisible();
  await expect(page.getByText("A link holds no rows")).toHaveCount(0);
});

test("a workbook opens", async ({ page }) => {
  await page.goto("#/check");
  await page.setInputFiles("input[type=file]", `${INPUTS}/scores.xlsx`);
  await expectScore(page, "accuracy", 0.6);
});

test("a file dropped on the first screen opens in the check view", async ({ page }) => {
  await page.goto("");
  await expect(slider(page)).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, SCORES);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.locator(".understood")).toContainText("dropped.csv: Read 5 rows");
});

test("a name with escapes is the class that it spells", async ({ page }) => {
  await page.goto("#/check");
  const rows = String.raw`{"actual": "caf\u00e9", "predicted": "café"}
{"actual": "\"tea\"", "predicted": "caf\u00e9"}
{"actual": "\u0022tea\u0022", "predicted": "\"tea\""}`;
  await openFile(page, rows);
  await expectScore(page, "balanced-accuracy", (1 + 1 / 2) / 2);
});

test("row shares give accuracy once the class sizes are typed", async ({ page }) => {
  await page.goto("#/check");
  await paste(page, readFileSync(`${INPUTS}/pastes/numpy-normalized-3class.txt`, "utf8"));
  await expect(score(page, "accuracy")).toHaveText("Not measurable");
  await page.getByLabel("Class sizes").fill("60, 35, 5");
  await button(page, "Use them").click();
  await expectLink(page, "check?m=50,3,7;10,20,5;2,1,2&class=0&class=1&class=2");
});

test("a thousand classes show as a table, and are too many for a link", async ({ page }) => {
  const rows = Array.from(
    { length: 1000 },
    (_, c) => `c${c},c${c},${c + 1}\nc${c},c7,${c === 500 ? 900 : 1}`,
  );
  await page.goto("#/check");
  await openFile(page, `actual,predicted,count\n${rows.join("\n")}`);
  await expect(page.locator(".sortable tbody th").first()).toHaveText("c500");
  await button(page, "Cases").click();
  await expect(page.locator(".sortable tbody th").first()).toHaveText("c0");
  await expect(
    page.getByRole("group", { name: "commonest confusions" }).locator("tbody tr").first(),
  ).toContainText("c500c7900");
  await button(page, "Copy link").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
});

test("a refusal, a cancel and a dead worker leave the earlier data", async ({ page }) => {
  await page.goto("#/check");
  await paste(page, "[[3 1]\n [1 3]]");
  await expectScore(page, "accuracy", 0.75);
  await openFile(page, "PAR1....");
  await expect(page.getByRole("alert")).toContainText("Parquet");
  await expectScore(page, "accuracy", 0.75);

  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!Array.isArray(message)) post.call(this, message);
      window.stalled = this;
    };
  });
  await openFile(page, SCORES);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await expect(page.locator(".understood")).toContainText("Read a matrix of 2 classes");
  await openFile(page, SCORES);
  await page.evaluate(() => window.stalled.dispatchEvent(new Event("error")));
  await expect(page.getByRole("alert")).toContainText("The reader stopped");
  await expectScore(page, "accuracy", 0.75);
});

test("a slow reading never overwrites a later one", async ({ page }, info) => {
  const path = info.outputPath("rows.csv");
  writeFileSync(path, manyRows(4e6));
  await page.goto("#/check");
  await openFile(page, SCORES);
  await expect(page.locator(".understood")).toBeVisible();
  await page.setInputFiles("input[type=file]", path);
  await paste(page, "[[9 1]\n [1 9]]");
  await expectScore(page, "accuracy", 0.9);
  await page.waitForTimeout(1500);
  await expectScore(page, "accuracy", 0.9);
});

test("a reading carries on while another view is open", async ({ page }, info) => {
  const path = info.outputPath("rows.csv");
  writeFileSync(path, manyRows(4e6));
  await page.goto("#/check");
  await page.setInputFiles("input[type=file]", path);
  await page.getByRole("link", { name: "Matrix", exact: true }).click();
  await expect(page.getByRole("link", { name: "Check" })).toHaveAttribute(
    "href",
    /m=1000000,1000000;0,2000000/,
  );
  await page.getByRole("link", { name: "Check" }).click();
  await expect(page.locator(".understood")).toContainText("Read 4,000,000 rows");
});

test("the documented GROUP BY queries open as counts", async ({ page }) => {
  const queries = [...readFileSync("docs/import.md", "utf8").matchAll(/```sql\n(.*)\n/g)];
  expect(queries).toHaveLength(2);
  const program = `
import duckdb, sys
duckdb.sql("""CREATE TABLE predictions AS SELECT actual, score, (score >= 0.5)::INT AS predicted FROM (
  SELECT (i % 7 = 0)::INT AS actual, (i * 7919 % 10007) / 14000 + actual * 0.2 AS score FROM range(90000) t(i))""")
print(duckdb.sql("SELECT AVG(r) FROM (SELECT AVG((actual = predicted)::INT) r FROM predictions GROUP BY actual)").fetchall()[0][0])
duckdb.sql(sys.argv[1]).write_csv(sys.argv[2])`;
  for (const [index, [, query]] of queries.entries()) {
    const path = test.info().outputPath(`counts-${index}.csv`);
    const expected = Number(execFileSync("python", ["-c", program, query, path]));
    await page.goto("#/check?m=1,1;1,1");
    await page.setInputFiles("input[type=file]", path);
    await expectScore(page, "balanced-accuracy", expected, 12);
  }
});

test.describe("peak memory", () => {
  test.skip(process.platform !== "linux", "It is read from Linux's process files.");

  const growthFor = async (page, text, rows) => {
    const path = test.info().outputPath("rows.csv");
    writeFileSync(path, text);
    await page.goto("#/check");
    await openFile(page, "3,1\n1,3");
    await expectScore(page, "accuracy", 0.75);
    const peakGrowth = await watchMemory(page);
    await page.setInputFiles("input[type=file]", path);
    await expect(page.locator(".understood")).toContainText(`${rows} rows`, { timeout: 20_000 });
    rmSync(path);
    return peakGrowth();
  };

  test("is within 24 bytes a scored row", async ({ page }) => {
    expect(await growthFor(page, manyRows(1e7), "10,000,000")).toBeLessThan(24e7);
  });

  test("is far below the size of a file of labels", async ({ page }) => {
    const text = `actual,predicted\n${"setosa,setosa\nvirginica,setosa\n".repeat(5e6)}`;
    expect(await growthFor(page, text, "10,000,000")).toBeLessThan(text.length / 4);
  });
});

test("a file that changes on disk before its question is answered is not scored", async ({
  page,
}) => {
  const path = test.info().outputPath("changing.csv");
  writeFileSync(path, "actual,score\nham,0.1\nham,0.7\nspam,0.6\nspam,0.9\n");
  await page.goto("#/check");
  await page.setInputFiles("input[type=file]", path);
  await expect(page.locator("[data-question]")).toBeVisible();
  writeFileSync(path, "actual,score\nham,0.1\nspam,0.6\n");
  utimesSync(path, 1, 1);
  await button(page, "spam").click();
  await expect(page.getByRole("alert")).toContainText("moved or changed");
});

const box = (page) => page.getByRole("textbox", { name: "Paste a matrix or predictions" });

test("a file empties the box, and each opening can be undone", async ({ page }) => {
  await page.goto("#/check");
  await paste(page, "[[3 1]\n [1 3]]");
  await expectScore(page, "accuracy", 0.75);
  await openFile(page, SCORES);
  await expectScore(page, "accuracy", 0.6);
  await expect(box(page)).toHaveValue("");
  await box(page).press("Enter");
  await expectScore(page, "accuracy", 0.6);
  await button(page, "Undo").click();
  await expectScore(page, "accuracy", 0.75);
  await expect(box(page)).toHaveValue("[[3 1]\n [1 3]]");
  await button(page, "Redo").click();
  await expect(page.locator(".understood")).toContainText("results.csv: Read 5 rows");
});

test("a long paste is read as a file is, after what the box held", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/check");
  const rows = "a,a\na,b\nb,b\nb,b\n".repeat(25_000);
  await page.evaluate((text) => navigator.clipboard.writeText(text), rows);
  await box(page).pressSequentially("actual,predicted\n");
  await box(page).press("Control+v");
  await expect(page.locator(".understood")).toContainText("Pasted text: Read 100,000 rows");
  await expect(box(page)).toHaveValue("");
  await expectScore(page, "accuracy", 0.75);
});

test("the example is not called the earlier results", async ({ page }) => {
  await page.goto("#/check");
  await button(page, "A negative score").click();
  await openFile(page, "PAR1....");
  await expect(page.getByText("The results shown are the built-in example.")).toBeVisible();
});

test("any of thousands of columns can be chosen", async ({ page }) => {
  const others = Array.from({ length: 3000 }, (_, column) => `f${column}`).join();
  const row = (start, last) => `${start},${"x,".repeat(2999)}${last}`;
  await page.goto("#/check");
  await openFile(page, [`actual,pred,${others}`, row("a,a", "b"), row("b,b", "b")].join("\n"));
  await expectScore(page, "accuracy", 1);
  await page.getByLabel("Predicted", { exact: true }).focus();
  await page.getByLabel("Predicted", { exact: true }).selectOption("f2999");
  await expectScore(page, "accuracy", 0.5);
});

test("a table with no supports gives no counts, and its link says so", async ({ page }) => {
  await page.goto("#/check");
  await paste(page, "class,precision,recall\na,0.9,0.8\nb,0.5,0.6");
  await expect(page).toHaveURL(/unsized/);
  await page.reload();
  await expect(score(page, "balanced-accuracy")).toHaveText("65.0% to 75.0%");
  await expect(score(page, "accuracy")).toHaveText("Not measurable");
  await expect(page.locator(".sortable tbody td").first()).toHaveText("Not measurable");
});
