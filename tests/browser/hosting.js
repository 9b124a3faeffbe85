// Another site, with a figure in it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { host } from "../../scripts/lib/site.js";
import { button, test as base } from "./fixtures.js";

export const frame = (page, index = 0) =>
  page.locator("metric-explainer iframe").nth(index).contentFrame();
export const setAttribute = (page, name, value) =>
  page
    .locator("metric-explainer")
    .evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

export const test = base.extend({
  // Serves a folder from an origin other than the site's, and opens it.
  visit: async ({ page }, use) => {
    const hosts = [];
    await use(async (folder, path = "") => {
      hosts.push(await host(folder));
      await page.goto(hosts.at(-1).url + path);
    });
    hosts.forEach((other) => other.close());
  },
  publish: async ({ site, visit }, use, info) => {
    await use(async (body, files = {}) => {
      const folder = info.outputPath("host");
      mkdirSync(folder, { recursive: true });
      const page = `<!doctype html><link rel="icon" href="data:,"><script defer src="${site.url}embed.js"></script><body>${body}`;
      for (const [name, text] of Object.entries({ "index.html": page, ...files }))
        writeFileSync(`${folder}/${name}`, text);
      await visit(folder);
    });
  },
});

export async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await file.path());
}

export const tarball = () =>
  `release/${readdirSync("release").find((name) => name.endsWith(".tgz"))}`;

/** Puts the npm package's files in a folder. */
export function unpack(folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", tarball(), "-C", folder, "--strip-components=1"]);
}
