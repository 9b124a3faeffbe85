import axe from "axe-core";
import { button, expect, paste, score, test } from "./fixtures.js";

const LINKS = [
  "threshold",
  "threshold?t=0.15&pin=0.5&open=tools,details,roc&weigh=classes",
  "matrix",
  "matrix?m=50,3,7;10,20,5;0,0,0&shares&open=details",
  `matrix?m=${Array(12).fill(Array(12).fill(1000)).join(";")}`,
  "matrix?m=1,2",
  "threshold?data=simulated&open=money",
  "check",
  "check?given=accuracy:0.903,precision:0.680,recall:0.263,cases:8238",
  "check?open=definitions,details",
  "check?m=50,3,7;10,20,5;2,1,2&reported=0.91234",
  `check?m=${Array(25).fill(Array(25).fill(2)).join(";")}`,
  "compare",
  "threshold?show=goals",
  "compare?m=3,1;1,3&m=2,2;0,0&folds",
  "embed?of=threshold%3Fshow%3Dchart%2Cscores",
  "rarity",
  "scale",
  "luck",
  "break?fault=codes",
  "learn",
  "learn/accuracy-vs-balanced",
  "learn/negative-scores",
  "learn/which-score",
];

async function violations(page, runOnly) {
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (runOnly) => window.axe.run({ resultTypes: ["violations"], runOnly }),
    runOnly,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

// A theme changes only colours, and a width only the layout.
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

for (const link of LINKS) {
  test(`no axe violation or overflow, wide or narrow, light or dark: ${link.slice(0, 60)}`, async ({
    page,
  }) => {
    await page.goto(`#/${link}`);
    await expect(page.getByRole("navigation").first()).toBeVisible();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expect(await violations(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await violations(page, COLOUR_RULES)).toEqual([]);
    await page.setViewportSize({ width: 360, height: 800 });
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      360,
    );
  });
}

test("a question, a refusal and an open passage have no axe violation", async ({ page }) => {
  await page.goto("#/check?reported=-0.12");
  await page.getByText("why?").first().click();
  for (const [text, sign] of [
    ["id,actual,score\n1,ham,0.1\n2,spam,0.7\n3,ham,0.2", "[data-question]"],
    ["5 1\n2 7", ".understood"],
    ["5 -1\n2 7", "[role=alert]"],
  ]) {
    await paste(page, text);
    await expect(page.locator(sign)).toBeVisible();
    expect(await violations(page)).toEqual([]);
  }
});

test("the keyboard reaches every control, with visible focus, and is never left behind", async ({
  page,
}) => {
  for (const link of [
    "threshold?open=money",
    "matrix",
    "check?reported=0.3",
    "compare",
    "embed?of=rarity",
  ]) {
    await page.goto("about:blank");
    await page.goto(`#/${link}`);
    await expect(score(page, "accuracy")).toBeVisible();
    const controls = await page
      .locator("a[href], button, input, select, textarea, summary, [tabindex='0']")
      .filter({ visible: true })
      .count();
    for (let reached = 0; reached < controls; reached++) {
      await page.keyboard.press("Tab");
      const ring = await page.evaluate(() => {
        const focused = document.activeElement;
        return focused === document.body
          ? "lost"
          : getComputedStyle(focused.closest(".file") ?? focused).outlineStyle;
      });
      expect(ring, `control ${reached} of ${link}`).toBe("solid");
    }
  }
  await page.goto("#/threshold?open=details");
  await button(page, "Check a number").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test.describe("at 200% zoom, in forced colours and with reduced motion", () => {
  test.use({
    viewport: { width: 640, height: 400 },
    deviceScaleFactor: 2,
    forcedColors: "active",
    reducedMotion: "reduce",
  });

  test("the state of a control still shows, and nothing overflows or moves", async ({ page }) => {
    await page.goto("#/threshold?open=tools");
    await button(page, "Best balanced").click();
    await expect(button(page, "Best balanced")).toHaveCSS("outline-style", "solid");
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.getAnimations().length,
      ]),
    ).toEqual([640, 0]);
  });
});

test("the focus stays in the view when a control removes itself", async ({ page }) => {
  const expectFocusKept = () => expect(page.locator("main :focus")).toHaveCount(1);
  await page.goto("#/matrix");
  await button(page, "Remove class fox").press("Enter");
  await expect(button(page, "Remove class fox")).toHaveCount(0);
  await expectFocusKept();
  await page.goto("#/compare?m=3,1;1,3");
  await button(page, "Remove").press("Enter");
  await expect(page.getByText("Nothing to compare")).toBeVisible();
  await expectFocusKept();
  await page.goto("#/check");
  await paste(page, "actual,score\nham,0.1\nham,0.7\nspam,0.6\nspam,0.9");
  await button(page, "spam").press("Enter");
  await expect(page.locator(".understood")).toBeVisible();
  await expectFocusKept();
});
