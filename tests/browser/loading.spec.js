// Each way that loading can fail says its own cause, and recovers.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { host } from "../../scripts/lib/site.js";
import { button, cell, expect, expectScore, paste, slider, test as base } from "./fixtures.js";

// A host of the test's own, since intercepting requests in the browser would switch its cache off.
const test = base.extend({
  server: async ({ faults }, use) => {
    const server = { answer: () => false };
    const site = await host("dist", (request, response) => server.answer(request, response));
    await use(Object.assign(server, site));
    site.close();
    // The browser logs each failed request. An uncaught error is still a fault.
    const uncaught = faults.splice(0).filter((fault) => !/Failed to load|MIME type/.test(fault));
    expect(uncaught).toEqual([]);
  },
});

test.use({ awaitsApp: false });

const alert = (page) => page.getByRole("alert");
const PRINTOUT = "[[6 2]\n [1 7]]";

const expectStarted = (page) => expect(page.locator("#app > main [type=range]")).toBeVisible();

function sendPage(response, text = "<!doctype html><title>Sign in</title>") {
  return response
    .writeHead(200, { "content-type": "text/html", "cache-control": "max-age=9999" })
    .end(text);
}

async function useEverything(page, url) {
  await page.goto(url);
  await expectStarted(page);
  await expect(slider(page)).toHaveCSS("cursor", "ew-resize");
  await page.getByText("why?").first().click();
  await expect(page.locator(".passage")).toContainText("how often is the model right");
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("link", { name: "Why a score can be negative" })).toBeVisible();
  await page.getByRole("link", { name: "Check", exact: true }).click();
  await paste(page, PRINTOUT);
  await expectScore(page, "accuracy", 13 / 16);
}

for (const [name, spoil] of [
  ["a web page in place of each file", (response) => sendPage(response)],
  ["a cut module", (response, url) => url.endsWith(".wasm") && sendPage(response, "\0asm")],
]) {
  test(`${name}, sent once and cached, is got past unseen`, async ({ page, server }) => {
    const spoilt = new Set();
    server.answer = ({ url }, response) =>
      /(opening|explorer|checker|full|printouts|lessons|passages|styles)-/.test(url) &&
      !url.includes("?") &&
      !spoilt.has(url) &&
      spoilt.add(url) &&
      spoil(response, url);
    await useEverything(page, server.url);
    await expect(alert(page)).toHaveCount(0);
    expect(spoilt.size).toBe(10);
  });
}

test("a cut text or worker script, sent once and cached, is got past unseen", async ({
  page,
  server,
}) => {
  const spoilt = new Set();
  server.answer = ({ url }, response) =>
    /(printouts-\w+\.js|lessons-|passages-|support-)/.test(url) &&
    !spoilt.has(url) &&
    spoilt.add(url) &&
    sendPage(response, "");
  await useEverything(page, server.url);
  expect(spoilt.size).toBe(4);
});

test("a bad cached copy of the first script is said, and a reload recovers", async ({
  page,
  server,
}) => {
  let requests = 0;
  server.answer = ({ url }, response) => /boot-/.test(url) && !requests++ && sendPage(response, "");
  await page.goto(server.url);
  await expect(alert(page)).toContainText("script could not load");
  await button(page, "Reload the page").click();
  await expectStarted(page);
});

test("a page that keeps coming in place of a file is named, and a reload recovers", async ({
  page,
  server,
}) => {
  server.answer = ({ url }, response) => url.endsWith(".wasm") && sendPage(response);
  await page.goto(server.url);
  await expect(alert(page)).toContainText("sent a web page in place of");
  await expect(page.getByText("Loading…")).toHaveCount(0);
  server.answer = () => false;
  await button(page, "Reload the page").click();
  await expectStarted(page);
});

for (const [link, act] of [
  ["check", (page) => paste(page, "actual,predicted\na,a\nb,a")],
  ["matrix", (page) => page.getByRole("link", { name: "Compare" }).press("Enter")],
  ["learn", (page) => page.getByRole("link", { name: "Why a score can be negative" }).click()],
]) {
  test(`a tab left open on ${link} over a new deployment says to reload`, async ({
    page,
    server,
  }) => {
    await page.goto(`${server.url}#/${link}`, { waitUntil: "networkidle" });
    const newer = readFileSync("dist/index.html", "utf8").replace(/-[0-9a-f]{16}_/g, "-0_");
    server.answer = ({ url }, response) =>
      url.endsWith("/") ? response.end(newer) : response.writeHead(404).end();
    await act(page);
    await expect(alert(page)).toContainText("a new version has been published");
    server.answer = () => false;
    await Promise.all([page.waitForEvent("load"), button(page, "Reload the page").click()]);
    await expect(page.locator("[data-value], textarea").first()).toBeVisible();
  });
}

test("a lost connection is named, and trying again loses nothing", async ({ page, server }) => {
  await page.goto(`${server.url}#/matrix`);
  await cell(page, 0, 0).fill("1O0");
  server.answer = (request) => request.destroy();
  await page.getByRole("link", { name: "Check", exact: true }).press("Enter");
  await expect(alert(page)).toContainText("could not be reached");
  server.answer = (request) => request.url.includes("printouts") && request.destroy();
  await button(page, "Try again").click();
  await paste(page, PRINTOUT);
  await expect(alert(page)).toContainText("The file reader could not load");
  server.answer = () => false;
  await button(page, "Try again").click();
  await expectScore(page, "accuracy", 13 / 16);
  await page.getByRole("link", { name: "Matrix" }).click();
  await expect(cell(page, 0, 0)).toHaveValue("1O0");
});

test("a request that hangs is given up, and says so", async ({ page, server }) => {
  await page.clock.install();
  const asked = new Promise((resolve) => {
    server.answer = ({ url }) => url.endsWith(".wasm") && (resolve(), true);
  });
  await page.goto(server.url);
  await asked;
  await page.clock.runFor(16_000);
  await expect(alert(page)).toContainText("has not answered for 15 seconds");
  server.answer = () => false;
  await button(page, "Reload the page").click();
  await expectStarted(page);
});

test("a crash in the reader is called one, and the next try gets a new reader", async ({
  page,
  server,
}) => {
  server.answer = ({ url }, response) => {
    if (!/printouts-\w+\.js$/.test(url)) return false;
    const script = readFileSync(`dist/${url.split("/").pop()}`, "utf8");
    response.writeHead(200, { "content-type": "text/javascript", "cache-control": "no-store" });
    return response.end(
      `${script};wasm_bindgen.read = () => { throw new WebAssembly.RuntimeError("unreachable") }`,
    );
  };
  await page.goto(`${server.url}#/check`);
  await paste(page, PRINTOUT);
  await expect(alert(page)).toContainText(/crashed.*Reload/);
  server.answer = () => false;
  await button(page, "Try again").click();
  await expectScore(page, "accuracy", 13 / 16);
});

for (const [lack, script, cause] of [
  ["vector instructions", "WebAssembly.validate = () => false", "too old.*Firefox 125"],
  ["light-dark()", "CSS.supports = () => false", "too old.*Firefox 125"],
  ["WebAssembly", "delete window.WebAssembly", "switched off"],
]) {
  test(`a browser without ${lack} is told so`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto("");
    await expect(alert(page)).toContainText(new RegExp(cause));
    await expect(slider(page)).toHaveCount(0);
  });
}

test("index.html opened from a disk says what to do", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(alert(page)).toContainText("opened from a disk");
});

test("a slow link to another view shows that it is loading, and no wrong heading", async ({
  page,
  server,
}) => {
  server.answer = ({ url }) => url.endsWith(".wasm");
  for (const link of ["check", "matrix", "threshold?data=simulated"]) {
    await page.goto("about:blank");
    await page.goto(`${server.url}#/${link}`);
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.getByRole("heading")).toHaveCount(0);
  }
});
