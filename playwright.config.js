import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/site.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  reporter: "dot",
  timeout: 60_000,
  use: { launchOptions, viewport: { width: 1280, height: 800 } },
});
