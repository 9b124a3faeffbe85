import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { Builder, By, Key, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { host } from "../../scripts/lib/site.js";

const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: execFileSync("which", ["firefox-esr"]).toString().trim() },
    },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

for (const [engine, { driver, capabilities }] of Object.entries(ENGINES)) {
  describe(engine, () => {
    let site, server, browser;
    const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), 15_000);
    const open = async (address) => {
      await browser.get("about:blank");
      await browser.get(address);
    };
    const expectScore = async (id, expected, tolerance = 1e-6) => {
      const read = () =>
        browser.executeScript(
          (id) => document.querySelector(`[data-metric="${id}"]`)?.dataset.value,
          id,
        );
      await browser
        .wait(async () => Math.abs((await read()) - expected) < tolerance, 15_000)
        .catch(async () => assert.fail(`${id} is ${await read()}, not ${expected}`));
    };

    before(async () => {
      site = await host("dist");
      const port = await findFreePort();
      server = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
      await waitForServer(`http://127.0.0.1:${port}`, 20_000);
      browser = await new Builder()
        .usingServer(`http://127.0.0.1:${port}`)
        .withCapabilities(capabilities)
        .build();
      await browser.manage().window().setRect({ width: 1280, height: 1000 });
    });

    afterEach(async (test) => {
      mkdirSync("test-results/engines", { recursive: true });
      writeFileSync(
        `test-results/engines/${engine} ${test.name}.png`,
        await browser.takeScreenshot(),
        "base64",
      );
    });

    after(async () => {
      await browser?.quit();
      server.kill();
      site.close();
    });

    it("edits a large matrix", async () => {
      await open(`${site.url}#/matrix?m=${Array(8).fill(Array(8).fill(1)).join(";")}`);
      await (await find('[data-cell="0,0"]')).click();
      await browser.actions().sendKeys("9", Key.RETURN, "0", Key.ARROW_RIGHT, "10").perform();
      await expectScore("accuracy", 25 / 80);
    });

    it("edits a matrix", async () => {
      await open(`${site.url}#/matrix?m=1,1;1,1`);
      await (await find('[data-cell="0,0"]')).click();
      await browser
        .actions()
        .sendKeys("7,195", Key.RETURN, "684", Key.RETURN, "115", Key.RETURN, "244")
        .perform();
      await expectScore("balanced-accuracy", 0.6236);
      await browser.wait(until.urlContains("m=7195,115;684,244"), 5000);
    });

    it("drags the chart and the slider", async () => {
      await open(site.url);
      await find("#app > main");
      for (const [selector, share] of [
        [".histogram", 0.15],
        ["input[type=range]", 0.7],
      ]) {
        const origin = await find(selector);
        const x = Math.round((share - 0.5) * (await origin.getRect()).width);
        await browser
          .actions()
          .move({ origin })
          .press()
          .move({ origin, x, duration: 200 })
          .release()
          .perform();
        const typed = await (await find(".rule input")).getAttribute("value");
        assert.match(typed, /^0\.\d{1,3}$/);
        assert.ok(Math.abs(typed - share) < 0.015, `${selector} gave ${typed}`);
      }
    });

    it("opens a link, changes view and goes back", async () => {
      await open(`${site.url}#/threshold?t=0.15`);
      await expectScore("balanced-accuracy", 0.762372);
      await (await find('nav a[href="#/check"]')).click();
      await (await find("textarea")).sendKeys("accuracy 0.725 precision 0.387 recall 0.624 n=1910");
      await find('[data-fit="one"]');
      await expectScore("balanced-accuracy", 0.687176);
      await browser.navigate().back();
      await expectScore("balanced-accuracy", 0.762372);
    });

    it("reads a paste", async () => {
      await open(`${site.url}#/check`);
      await (await find("textarea")).sendKeys("[[7195 115] [684 244]]");
      await expectScore("balanced-accuracy", 0.6236);
    });

    it("reads a file", async () => {
      await open(`${site.url}#/check`);
      await (
        await find("input[type=file]")
      ).sendKeys(resolve("tests/fixtures/inputs/files/scores-only.csv"));
      await expectScore("balanced-accuracy", 0.590909);
    });

    it("reads a file of many pieces, hosted and from a disk", async (test) => {
      const folder = mkdtempSync(join(tmpdir(), "metric-explainer-"));
      test.after(() => rmSync(folder, { recursive: true }));
      const path = join(folder, "large.csv");
      writeFileSync(path, `actual,score\n${"0,0.25\n1,0.75\n0,0.6\n1,0.8\n".repeat(300_000)}`);
      for (const page of [site.url, pathToFileURL("release/metric-explainer.html")]) {
        await open(`${page}#/check`);
        await (await find("input[type=file]")).sendKeys(path);
        await expectScore("balanced-accuracy", 0.75);
        assert.match(await (await find(".understood")).getText(), /1,200,000 rows/);
      }
    });

    it("opens a lesson", async () => {
      await open(`${site.url}#/learn/negative-scores?section=adjusted`);
      await expectScore("adjusted-balanced-accuracy", -0.12);
    });

    const press = async (text) => {
      const named = By.xpath(`//*[self::button or self::summary][normalize-space()="${text}"]`);
      await (await browser.wait(until.elementLocated(named), 15_000)).click();
    };

    it("takes over a lesson's own page, and presents it", async () => {
      await open(`${site.url}learn/negative-scores/#adjusted`);
      await find("#app > main");
      const top = () => document.getElementById("adjusted").getBoundingClientRect().top;
      assert.ok(Math.abs(await browser.executeScript(top)) < 5);
      await press("Present");
      await find(".presenter");
      await browser.actions().sendKeys(Key.ARROW_RIGHT).perform();
      await browser.wait(until.urlContains(`${site.url}#/learn/negative-scores?`), 5000);
    });

    it("moves the crowd with the keys, and switches its scale", async () => {
      await open(`${site.url}#/threshold?t=0.16`);
      await (await find("input[type=range]")).sendKeys(Key.ARROW_LEFT);
      await expectScore("balanced-accuracy", 0.762372);
      await press("Each class counts the same");
      await browser.wait(until.elementTextContains(await find(".moral"), "76.2%"), 5000);
    });

    it("keeps a paste, and the caret, as larger editions and readers take over", async () => {
      await open(`${site.url}#/check`);
      await (await find("textarea")).click();
      for (const key of "actual,predicted\nＡ,a\na,b\nb,b\nb,b")
        await browser
          .actions()
          .sendKeys(key === "\n" ? Key.RETURN : key)
          .perform();
      await expectScore("accuracy", 0.75);
      await (await find("input[type=file]")).sendKeys(resolve("tests/fixtures/two-sheets.xlsx"));
      await press("June");
      await find(".understood");
    });

    it("compares two models, and publishes one with a title", async (test) => {
      const folder = mkdtempSync(join(tmpdir(), "metric-explainer-"));
      test.after(() => rmSync(folder, { recursive: true }));
      const path = join(folder, "models.csv");
      writeFileSync(path, "actual,pred_a,pred_b,count\nx,x,x,7\nx,x,y,2\nx,y,y,1\ny,y,y,10\n");
      await open(`${site.url}#/check`);
      await (await find("input[type=file]")).sendKeys(path);
      await press("All of them, side by side");
      const gap = await (await find("[data-difference]")).getAttribute("data-value");
      assert.ok(Math.abs(gap - 0.1) < 1e-9, gap);
      await press("Embed");
      await press("Your words");
      await (await find(".notes input")).sendKeys("Two models");
      await browser.wait(
        until.elementTextContains(await find(".snippet pre"), "title=Two+models"),
        5000,
      );
    });

    it("works as a single file", async () => {
      await open(`${pathToFileURL("release/metric-explainer.html")}#/check`);
      await (await find("textarea")).sendKeys("[[3 1] [1 3]]");
      await expectScore("accuracy", 0.75);
    });

    it("embeds across origins, with the author's data", async (test) => {
      const folder = mkdtempSync(join(tmpdir(), "metric-explainer-"));
      writeFileSync(join(folder, "a.csv"), "actual,score\n0,0.2\n0,0.7\n1,0.6\n1,0.9\n");
      writeFileSync(
        join(folder, "index.html"),
        `<!doctype html><body style="background:#111"><script defer src="${site.url}embed.js"></script>
        <metric-explainer state="threshold?show=chart,scores" src="a.csv"></metric-explainer>
        <script>document.body.addEventListener("ready", ({ detail }) => (window.detail = detail), true)</script>`,
      );
      const docs = await host(folder);
      test.after(() => (docs.close(), rmSync(folder, { recursive: true })));
      await open(docs.url);
      const detail = await browser.wait(() => browser.executeScript(() => window.detail), 20_000);
      assert.equal(detail.scores.accuracy, 0.75);
      await browser.wait(
        async () => (await (await find("metric-explainer")).getRect()).height > 300,
        5000,
      );
    });
  });
}
