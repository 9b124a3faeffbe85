import { execFileSync } from "node:child_process";
import { button, expect, openFile } from "./fixtures.js";
import { download, test } from "./hosting.js";

const embedPage = (link) => `#/embed?of=${encodeURIComponent(link)}`;
const linesOf = (page, svg) =>
  page.evaluate((svg) => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [...picture.querySelectorAll("text")].map((line) => line.textContent.trim());
  }, svg.toString());

/** The share of the ink in one PNG that has no ink of its colour nearby in the other, both ways round. */
async function mismatch(page, pngs) {
  const compare = async (files) => {
    const [first, second] = await Promise.all(
      files.map(async (file) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height);
      }),
    );
    const differs = (one, at, other, near) =>
      [0, 1, 2].some(
        (channel) => Math.abs(one.data[at + channel] - other.data[near + channel]) > 70,
      );
    const shifts = [0, -1, 1, -2, 2].flatMap((down) =>
      [0, -1, 1, -2, 2].map((across) => 4 * (down * first.width + across)),
    );
    let [ink, lost] = [0, 0];
    for (const [one, other] of [
      [first, second],
      [second, first],
    ]) {
      for (let at = 0; at < one.data.length; at += 4) {
        if (!differs(one, at, one, 0)) continue;
        ink++;
        lost += shifts.every((shift) => differs(one, at, other, at + shift));
      }
    }
    return lost / ink;
  };
  return page.evaluate(
    compare,
    pngs.map((png) => png.toString("base64")),
  );
}

const FIGURES = {
  "threshold?t=0.15&title=Calls+%26+<sales>&show=chart,scores,matrix,money,lead,f1": [
    "Calls & <sales>",
    "76.2%",
    "6,585",
    "Profit 51,380",
    "0.15",
    "95",
    /score is at least/,
  ],
  "threshold?show=crowd,roc,boxes,working&theme=dark": ["7,195"],
  "check?m=28,60,12;10,12,28;15,4,6&reported=-0.12&show=verdict,matrix": ["-0.12", "60"],
  "rarity?share=0.02&show=slider,scores": ["Share of the rare class", "2%"],
};

for (const [link, wanted] of Object.entries(FIGURES)) {
  test(`librsvg draws ${link} as the browser does, with its words @extra`, async ({ page }) => {
    await page.goto(embedPage(link));
    const [svg, png] = [await download(page, "Download SVG"), await download(page, "Download PNG")];
    expect(await linesOf(page, svg)).toEqual(
      expect.arrayContaining(
        wanted.map((text) => (text.test ? expect.stringMatching(text) : text)),
      ),
    );
    expect(svg.toString()).not.toMatch(
      /vector-effect|paint-order|color\(|var\(|="[^"]*%"|<svg[^]*<svg/,
    );
    const drawn = execFileSync("rsvg-convert", ["--zoom=3"], { input: svg, maxBuffer: 1e8 });
    expect(drawn.subarray(16, 24)).toEqual(png.subarray(16, 24));
    expect(await mismatch(page, [drawn, png])).toBeLessThan(0.02);
  });
}

test("a picture says what a menu has chosen, and has alt text for Markdown", async ({ page }) => {
  await page.goto("#/check");
  await openFile(page, "actual,score\n0,0.2\n0,0.6\n1,0.7\n1,0.9\n");
  await button(page, "Open in the threshold view").click();
  await button(page, "Embed").click();
  await button(page, "From my file").click();
  await page.getByLabel("Comparison with the threshold").selectOption("above");
  const svg = await download(page, "Download SVG");
  expect(await linesOf(page, svg)).toContain("above");
  const alt = "Threshold 0.5. Accuracy 75.0%. Balanced accuracy 75.0%. Adjusted for chance 0.500.";
  expect(svg.toString()).toContain(`<title>${alt}</title>`);
  await expect(page.locator(".snippet pre").last()).toContainText(`[![${alt}](figure.svg)](<http`);
});

test("a picture takes in the whole of a matrix that scrolls", async ({ page }) => {
  await page.goto(`#/matrix?m=${Array(20).fill(Array(20).fill(1000)).join(";")}`);
  await button(page, "Embed").click();
  const svg = (await download(page, "Download SVG")).toString();
  expect((await linesOf(page, svg)).filter((line) => line === "1,000")).toHaveLength(400);
  const [, width, shift] = / width="(\d+)"[^]*?translate\((\S+)/.exec(svg).map(Number);
  const recallAt = Number(/<text x="([\d.]+)".*>Recall</.exec(svg)[1]);
  expect(recallAt / 10 + shift).toBeLessThan(width);
});
