// A page's resident memory, workers included, from Linux's process files.
import { existsSync, readFileSync } from "node:fs";

/**
 * Returns a function that gives how many bytes the peak has risen above the present size.
 * It gives NaN on other systems.
 * @param {import("@playwright/test").Page} page
 */
export async function watchMemory(page) {
  const devtools = await page.context().browser()?.newBrowserCDPSession();
  if (!devtools || !existsSync("/proc/self/status")) return () => NaN;
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  /** @type {(id: number, field: string) => number} */
  const bytes = (id, field) => {
    const path = `/proc/${id}/status`;
    const status = existsSync(path) ? readFileSync(path, "utf8") : "";
    return 1024 * Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0);
  };
  const before = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => ({ id, size: bytes(id, "VmRSS") }));
  return () => Math.max(...before.map(({ id, size }) => bytes(id, "VmHWM") - size));
}
