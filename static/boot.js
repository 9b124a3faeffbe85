// Starts the WebAssembly app, finds its assets, and says so if it cannot.
"use strict";
{
  // Set before the first paint, so that a link's theme does not flash the other one.
  const parameters = new URLSearchParams(location.hash.split("?")[1]);
  document.documentElement.dataset.theme = parameters.get("theme") ?? "system";

  /** @type {Record<string, string>} */
  const files = JSON.parse(document.getElementById("assets")?.textContent ?? "{}");
  const pageReady = new Promise((ready) => addEventListener("DOMContentLoaded", ready));

  /** @param {string} message */
  const report = async (message) => {
    await pageReady;
    const notice = document.createElement("p");
    notice.className = "notice problem failure";
    notice.setAttribute("role", "alert");
    notice.textContent = message;
    document.querySelector(".failure")?.remove();
    document.body.append(notice);
  };

  /** @param {string} name */
  const addressOf = (name) => {
    // The single-file edition holds its assets' contents in place of their file names.
    if (files[name].startsWith("base64,")) {
      const bytes = Uint8Array.from(atob(files[name].slice(7)), (byte) => byte.charCodeAt(0));
      const type = name.endsWith(".js") ? "text/javascript" : "";
      files[name] = URL.createObjectURL(new Blob([bytes], { type }));
    }
    return new URL(files[name], location.href).href;
  };

  /** @param {string} name */
  const request = async (name) => {
    // A file's name changes with its content, so a cached copy is always right.
    const response = await fetch(addressOf(name), { cache: "force-cache" });
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    return response;
  };

  /** @param {string} name */
  const readAsset = async (name) =>
    Object.hasOwn(files, name) ? new Uint8Array(await (await request(name)).arrayBuffer()) : null;

  /** @type {Map<string, Promise<WebAssembly.Module>>} */
  const modules = new Map();

  /** @param {string} name */
  const compile = (name) => {
    const fetched = async () => WebAssembly.compile(await (await request(name)).arrayBuffer());
    const module = modules.get(name) ?? fetched();
    modules.set(name, module);
    module.catch(() => modules.delete(name));
    return module;
  };

  /** @param {string} name */
  const fetchEdition = (name) =>
    Promise.all([import(addressOf(`${name}.js`)), compile(`${name}.wasm`)]);

  const startReader = () => {
    const worker = new Worker(addressOf("reader.js"));
    // Bytes, because WebKit cannot pass a compiled module to a worker in a page opened from disk.
    readAsset("reader.wasm").then(
      (bytes) => worker.postMessage(bytes),
      () => worker.dispatchEvent(new Event("error")),
    );
    // Nor can such a worker read a file there, so it is sent the file's bytes.
    if (location.protocol === "file:" && navigator.vendor.startsWith("Apple")) {
      const post = worker.postMessage.bind(worker);
      worker.postMessage = async (message) =>
        post(Array.isArray(message) ? [await message[0].arrayBuffer(), message[1]] : message);
    }
    return worker;
  };

  /**
   * @param {string} name
   * @param {() => void} [retire] Clears away the running edition, once this one is ready.
   */
  const startEdition = async (name, retire) => {
    try {
      const [[glue, module]] = await Promise.all([fetchEdition(name), pageReady]);
      retire?.();
      document.querySelector(".failure")?.remove();
      await glue.default({ module_or_path: module });
    } catch (error) {
      report(`The explainer could not load. Check your connection and reload the page. (${error})`);
    }
  };

  Object.assign(window, { explainer: { readAsset, startEdition, startReader, handover: "" } });

  const isExplorerLink = /^#?\/?(threshold|matrix)?\/?(\?|$)/.test(location.hash);
  startEdition(isExplorerLink && "explorer.js" in files ? "explorer" : "full");

  // A pointer on the navigation gives the other views a head start.
  addEventListener("pointerover", ({ target }) => {
    if (target instanceof Element && target.closest(".masthead nav")) compile("full.wasm");
  });

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      report("The explainer has stopped. Reload the page: the address holds your numbers.");
    }
  });
}
