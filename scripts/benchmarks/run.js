// Runs the named sections, or all of them, and prints a Markdown table for each.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { host, launchOptions } from "../lib/site.js";
import { verdicts } from "./checking.js";
import { comparisons } from "./comparing.js";
import { embeds, lessons } from "./documents.js";
import { slowed, steps } from "./explorer.js";
import { figures } from "./figures.js";
import { imports, largeSlider, pastes } from "./imports.js";
import { interfaces } from "./interfaces.js";
import { load } from "./load.js";
import { memory } from "./memory.js";
import { shapes } from "./shapes.js";

/** @type {Record<string, import("./measure.js").Section>} */
const SECTIONS = {
  load,
  steps,
  slowed,
  interfaces,
  "large-slider": largeSlider,
  lessons,
  embeds,
  verdicts,
  figures,
  comparisons,
  pastes,
  imports,
  shapes,
  memory,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!names.every((name) => name in SECTIONS)) {
  console.error(`The sections are: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}

const site = await host("dist", undefined, { gzip: true });
const browser = await chromium.launch(launchOptions);
const newPage = async () => {
  // A page left open would compete with the next one for the processor.
  for (const context of browser.contexts()) await context.close();
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  return context.newPage();
};

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) {
  const rows = await SECTIONS[name]({ url: site.url, newPage });
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const body = rows.map((row) => headings.map((heading) => row[heading] ?? ""));
  const lines = [headings, headings.map(() => "---"), ...body];
  console.log(`\n## ${name}\n\n${lines.map((line) => `| ${line.join(" | ")} |`).join("\n")}`);
}
await browser.close();
site.close();
