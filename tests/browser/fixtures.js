import { test as base, expect } from "@playwright/test";
import { host } from "../../scripts/lib/site.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
    async ({}, use) => {
      const site = await host("dist");
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),

  // Unless a test is about the still page, it begins when the app has taken that over.
  awaitsApp: [true, { option: true }],
  page: async ({ page, awaitsApp }, use) => {
    for (const method of awaitsApp ? ["goto", "reload"] : []) {
      const navigate = page[method].bind(page);
      page[method] = async (...call) => {
        const response = await navigate(...call);
        await expect(page.locator(".still:visible")).toHaveCount(0, { timeout: 20_000 });
        return response;
      };
    }
    await use(page);
  },

  // Every test fails on a console error, or on a request that leaves the machine's own hosts.
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        const { hostname } = new URL(request.url());
        if (hostname && hostname !== "127.0.0.1") faults.push(`requested ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const score = (scope, id) => scope.locator(`[data-metric="${id}"]`).first();
export const cell = (scope, row, column) => scope.locator(`input[data-cell="${row},${column}"]`);
export const slider = (scope) => scope.getByRole("slider", { name: "Decision threshold" });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export async function expectScore(scope, id, value, digits = 6) {
  const read = async () => parseFloat(await score(scope, id).getAttribute("data-value"));
  await expect.poll(read).toBeCloseTo(value, digits);
}

export async function expectLink(page, link) {
  await expect.poll(() => new URL(page.url()).hash).toBe(`#/${link}`);
}

/** Drags across an element, between two points given as fractions of its width and height. */
export async function drag(page, element, [x1, y1], [x2, y2]) {
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await element.boundingBox();
  await page.mouse.move(x + x1 * width, y + y1 * height);
  await page.mouse.down();
  await page.mouse.move(x + x2 * width, y + y2 * height, { steps: 8 });
  await page.mouse.up();
}

export const paste = (scope, text) =>
  scope.getByRole("textbox", { name: "Paste a matrix or predictions" }).fill(text);

export const openFile = (scope, text) =>
  scope
    .locator("input[type=file]")
    .setInputFiles({ name: "results.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
