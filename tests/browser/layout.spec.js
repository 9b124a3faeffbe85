import { cell, expect, paste, test } from "./fixtures.js";
import { FONTS, textFaults, useFont } from "./text-faults.js";

const square = (size, value) => Array(size).fill(Array(size).fill(value)).join(";");
const classes = (...names) => names.map((name) => `class=${encodeURIComponent(name)}`).join("&");
const FIVE = `matrix?m=${square(5, 1250)}&${classes("Adenocarcinoma", "Squamous cell carcinoma", "Large cell carcinoma", "Benign lung tissue", "Neuroendocrine tumour")}`;

const LINKS = [
  "threshold",
  "threshold?t=0.15&pin=0.5&open=tools,details,roc,money",
  "threshold?t=0.05&money=0,-50,0,100&open=money",
  "threshold?t=1&money=1000000000,-1000000000,0,1&open=money",
  "threshold?data=simulated&rarity=0.001&size=20000&separation=0&open=money,roc",
  "threshold?data=simulated&rarity=0.5&size=20&separation=10&t=0",
  "matrix",
  "matrix?m=50,3,7;10,20,5;0,0,0&shares&open=details",
  `matrix?m=99999999,1;1,0&${classes("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "b")}`,
  FIVE,
  `matrix?m=${square(20, 1000)}`,
  `matrix?m=${square(6, 0.125)}&shares`,
  "matrix?m=1,2",
  "check",
  "check?open=definitions,details",
  "check?given=accuracy:0.903,precision:0.680,recall:0.263,cases:8238",
  "check?given=accuracy:0.852,precision:0.526,recall:0.588,weighted-precision:0.1234567890123456",
  `check?m=${square(25, 2)}&reported=0.7b`,
  "compare",
  "compare?model=The+first+week+of+May&m=810,90;50,50&model=June&m=882,98;14,6&groups",
  "threshold?show=goals",
  "compare?m=3,1;1,3&m=2,2;0,0&folds",
  "embed?of=threshold%3Fshow%3Dchart%2Cscores%2Cmatrix",
  "threshold?show=chart,scores&embed",
  "rarity?share=0.001",
  "scale?k=20&balanced=0",
  "scale?k=5",
  "luck?m=50,3,7;10,20,5;0,0,0&n=500",
  `luck?m=${square(20, 1)}&n=1`,
  "break?fault=codes",
  "learn",
  "learn/accuracy-vs-balanced",
  "learn/accuracy-vs-balanced?present",
  "learn/negative-scores",
  "learn/which-score",
  "learn/glossary",
];

async function open(page, link) {
  await page.goto("about:blank");
  await page.goto(`#/${link}`);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

/** Every fault in every font at both widths. */
async function faultsOf(page) {
  const faults = [];
  for (const font of Object.keys(FONTS)) {
    await page.evaluate(() => document.fonts.clear());
    await useFont(page, font);
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 800 });
      const found = await page.evaluate(textFaults);
      faults.push(...found.map((fault) => `${font}, ${width} px: ${fault}`));
    }
  }
  return faults;
}

for (const link of LINKS) {
  test(`no text collides or is cut off: ${link.slice(0, 70)}`, async ({ page }) => {
    await open(page, link);
    expect(await faultsOf(page)).toEqual([]);
  });
}

test("nor does a message, an open passage or a chart of long class names", async ({ page }) => {
  await open(page, "threshold?open=money");
  await page.getByLabel("Threshold value").fill("15%");
  await page.getByLabel("Found: value").fill("$9");
  await page.getByLabel("Missed: value").fill("7.195");
  await page.getByText("why?").last().click();
  await expect(page.locator(".passage a").first()).toBeVisible();
  expect(await faultsOf(page)).toEqual([]);
  await open(page, "check");
  const rows = ["Not a member anymore,0.1,1234567", "Member of the board,0.7,7654321"];
  await paste(page, ["actual,prob_Member of the board,count", ...rows].join("\n"));
  await expect(page.locator(".histogram")).toBeVisible();
  expect(await faultsOf(page)).toEqual([]);
});

test("the check itself sees a collision, a cut and a field that is too small", async ({ page }) => {
  await open(page, "threshold");
  await page.evaluate(() => {
    document.querySelector("h1").style.marginBottom = "-1.6rem";
    document.querySelector(".credit").style = "overflow: hidden; white-space: nowrap; width: 5rem";
    document.querySelector(".rule input").style = "min-width: 0; width: 1.2rem";
  });
  const faults = (await page.evaluate(textFaults)).join();
  for (const fault of ["collides with", "is cut off", "does not fit"])
    expect(faults).toContain(fault);
});

test("five classes with long names fit at 1280 px", async ({ page }) => {
  await open(page, FIVE);
  await useFont(page, "DejaVu Sans");
  await expect(page.locator("tbody .recall").last()).toBeInViewport({ ratio: 0.99 });
});

for (const [size, width] of [
  [4, 360],
  [20, 360],
  [20, 1280],
]) {
  test(`names stay in sight, and hide no focused cell: ${size} classes at ${width} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(page, `matrix?m=${square(size, 1234567)}`);
    const isOnTop = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = (share) => document.elementFromPoint(x + share * width, y + height / 2);
      return [0.1, 0.9].every((share) => element.contains(at(share)));
    };
    const last = size - 1;
    await cell(page, 0, 0).click();
    for (const [keys, place] of [
      [["ArrowDown", "ArrowRight"], last],
      [["ArrowUp", "ArrowLeft"], 0],
    ]) {
      for (let step = 0; step < last; step++)
        for (const key of keys) await page.keyboard.press(key);
      await expect(cell(page, place, place)).toBeFocused();
      const names = [
        page.locator("thead bdi").nth(place),
        page.locator(".class-name input").nth(place),
      ];
      for (const part of [cell(page, place, place), ...names]) {
        await expect.poll(() => part.evaluate(isOnTop)).toBe(true);
      }
    }
  });
}
