import axe from "axe-core";
import { expect, test } from "./fixtures.js";

const LINKS = [
  "threshold",
  "threshold?t=0.15&pin=0.5&open=details,roc",
  "matrix",
  "matrix?m=50,3,7;10,20,5;0,0,0&shares&open=details",
  `matrix?m=${Array(12).fill(Array(12).fill(1000)).join(";")}`,
  "matrix?m=1,2",
  "threshold?data=simulated&open=money",
  "check?open=definitions,details",
  "check?m=50,3,7;10,20,5;2,1,2&reported=0.91234",
  `check?m=${Array(25).fill(Array(25).fill(2)).join(";")}`,
  "compare",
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

for (const width of [1280, 360]) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`${width} px, ${colorScheme}`, () => {
      test.use({ viewport: { width, height: 800 }, colorScheme });
      for (const link of LINKS) {
        test(`no axe violation or overflow: ${link.slice(0, 60)}`, async ({ page }) => {
          await page.goto(`#/${link}`, { waitUntil: "networkidle" });
          await expect(page.getByRole("navigation").first()).toBeVisible();
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run());
          const found = violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.html}`));
          expect(found).toEqual([]);
          const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
          expect(pageWidth).toBeLessThanOrEqual(width);
        });
      }
    });
  }
}
