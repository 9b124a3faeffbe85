// What the browser tests and the benchmarks share: a static host and a browser to launch.
import { createServer } from "node:http";
import compression from "compression";
import sirv from "sirv";

/**
 * Serves a folder on a free loopback port, under a subfolder, as many hosts would.
 * @param {string} folder
 * @param {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => unknown} [intercept]
 *   Sees each request first, and returns something truthy if it has taken it.
 * @param {{ gzip?: boolean }} [options] Compressing takes a tenth of a second for each page.
 * @returns {Promise<{ url: string, requests: string[], close: () => void }>}
 */
export async function host(folder, intercept, { gzip = false } = {}) {
  const subfolder = "/some/folder";
  const files = sirv(folder, { dev: true, etag: true });
  /** @type {(...call: unknown[]) => void} */
  const compress = /** @type {any} */ (compression());
  /** @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? "");
    if (intercept?.(request, response)) return;
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    if (!request.url?.startsWith(`${subfolder}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(subfolder.length);
    request.headers["accept-encoding"] = gzip ? "gzip" : "identity";
    compress(request, response, () => files(request, response));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${subfolder}/`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: [
    "--disable-quic",
    // Every new window would start processes for a toolbar that no one sees, which doubles a test's cost.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
  ],
  // Users' browsers limit how often a page may change its address.
  ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
};
