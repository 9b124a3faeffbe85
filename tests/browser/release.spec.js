import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { build, createServer as createVite } from "vite";
import { host } from "../../scripts/lib/site.js";
import { button, expect, expectScore, openFile, slider } from "./fixtures.js";
import { frame, tarball, test as base, unpack } from "./hosting.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
  elsewhere: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "metric-explainer-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

async function useEverything(page, address) {
  await page.goto(address);
  await slider(page).fill("0.15");
  await expectScore(page, "balanced-accuracy", 0.762372);
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: "Why a score can be negative" }).click();
  await expect(page.locator("[data-figure]").first()).toBeVisible();
  await page.getByRole("link", { name: "Check", exact: true }).click();
  await openFile(page, "actual,predicted\na,a\na,b\nb,b\nb,b\n");
  await expectScore(page, "accuracy", 0.75);
  await button(page, "Embed").click();
  await Promise.all([page.waitForEvent("download"), button(page, "Download PNG").click()]);
}

test("the npm tarball installs, and is the whole site", async ({ page, elsewhere }) => {
  execFileSync("npm", [
    "install",
    "--offline",
    "--silent",
    "--prefix",
    elsewhere,
    resolve(tarball()),
  ]);
  const installed = await host(join(elsewhere, "node_modules/metric-explainer"), undefined, {
    gzip: true,
  });
  await useEverything(page, installed.url);
  installed.close();
});

test("the single file works from a disk with no network", async ({ page, context, elsewhere }) => {
  const copy = join(elsewhere, "explainer.html");
  cpSync("release/metric-explainer.html", copy);
  await context.setOffline(true);
  await useEverything(page, pathToFileURL(copy).href);
  await expect(page.locator(".snippet").first()).toContainText("/explainer/embed.js");
  await expect(page.locator("main")).not.toContainText(elsewhere);
});

test("the React example works under Vite: served, built, and rendered on a server", async ({
  page,
  visit,
  faults,
}, info) => {
  // Inside the checkout, it finds React among the test packages.
  const root = info.outputPath("vite");
  cpSync("examples/vite", root, { recursive: true });
  unpack(`${root}/node_modules/metric-explainer`);
  const options = { root, logLevel: "error", base: "./", server: { host: "127.0.0.1", port: 0 } };
  const useExample = async () => {
    await expect(page.locator("output")).toHaveText("0.6236", { timeout: 20_000 });
    await button(page, "Call more people").click();
    await expect(page.locator("output")).toHaveText("0.7624");
    await expect(slider(frame(page))).toHaveValue("0.15");
  };
  const server = await (await createVite(options)).listen();
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await useExample();
    // The development server adds its own script to the app's page, whose policy refuses it.
    expect(faults.splice(0).filter((fault) => !fault.includes("@vite/client"))).toEqual([]);
    const { Model } = await server.ssrLoadModule("/src/Model.jsx");
    expect(renderToString(createElement(Model))).toMatch(
      /<metric-explainer state="threshold.*>A live figure/,
    );
  } finally {
    await page.goto("about:blank");
    await server.close();
  }
  execFileSync("node", ["-e", 'require("metric-explainer"); import("metric-explainer")'], {
    cwd: root,
  });
  await build(options);
  await visit(`${root}/dist`);
  await useExample();
});

test("no request leaves the site, and its policy would stop one", async ({
  page,
  site,
  faults,
}) => {
  const other = await host("docs");
  const addresses = [];
  page.context().on("request", (request) => addresses.push(request.url()));
  await useEverything(page, site.url);
  expect(
    addresses.filter(
      (address) => !address.replace("blob:", "").startsWith(new URL(site.url).origin),
    ),
  ).toEqual([]);
  const outcome = await page.evaluate(
    (url) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "sent",
        () => "blocked",
      ),
    other.url,
  );
  expect([outcome, other.requests]).toEqual(["blocked", []]);
  expect(faults.splice(0).join()).toContain("Content Security Policy");
  other.close();
});

test("every file but the entry points is named by its content", () => {
  const unhashed = readdirSync("dist").filter((name) => !/-[0-9a-f]{12,16}(_\d+)?\./.test(name));
  expect(unhashed).toEqual(["embed.d.ts", "embed.js", "index.html", "learn"]);
});

test("scripts/serve works from a clone @extra", async ({ page, elsewhere }) => {
  test.setTimeout(20 * 60_000);
  execFileSync("git", ["clone", "--quiet", pathToFileURL(resolve(".")).href, elsewhere]);
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  // A build folder that outlives the clone spares later runs from compiling every dependency.
  const env = { ...process.env, PORT: port, CARGO_TARGET_DIR: resolve("target/clone") };
  const server = spawn("scripts/serve", { cwd: elsewhere, env });
  try {
    let output = "";
    await new Promise((ready, fail) => {
      const read = (chunk) => /server listening/.test((output += chunk)) && ready();
      server.stdout.on("data", read);
      server.stderr.on("data", read);
      server.on("exit", () => fail(new Error(output)));
    });
    expect(output).toContain(`http://127.0.0.1:${port}/`);
    await useEverything(page, `http://127.0.0.1:${port}/`);
  } finally {
    server.kill();
  }
});
