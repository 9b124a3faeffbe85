// Starts an edition of the WebAssembly app, and loads what it asks for.
/* global explainerAssets, explainerSupport */
"use strict";
// If that script was a bad copy, this browser is given the benefit of the doubt.
window.explainerSupport ??= { canRun: true, report: (message) => document.body.append(message) };
if (explainerSupport.canRun) {
  const { has, addressOf, read, importScript } = explainerAssets;
  const [path, query] = location.hash.replace(/^#?\/?/, "").split(/\/?\?|\/$/);
  const parameters = new URLSearchParams(query);
  const isThreshold = path === "" || path === "threshold";

  // Set before the first paint, so that neither the other theme nor another view's heading flashes.
  const { dataset } = document.documentElement;
  dataset.theme = parameters.get("theme") ?? "system";
  const isBank = isThreshold && (parameters.get("data") ?? "bank") === "bank";
  dataset.opening = parameters.has("embed") ? "embed" : isBank ? "bank" : "other";

  const pageReady = new Promise((ready) => addEventListener("DOMContentLoaded", ready));

  /** @type {Map<string, Promise<any>>} */
  const kept = new Map();

  /** @type {typeof read} */
  const readOnce = (name, use) => {
    const reading = kept.get(name) ?? read(name, use);
    kept.set(name, reading);
    reading.catch(() => kept.delete(name));
    return reading;
  };

  /** @param {string} name */
  const compile = (name) => readOnce(name, (bytes) => WebAssembly.compile(bytes));

  /** @param {string} message */
  const offerReload = (message) => explainerSupport.report(message, true);

  /** @param {unknown} error */
  const reportCrash = (error) =>
    offerReload(
      `The explainer has stopped. Reload the page: the address holds your numbers. (${error})`,
    );

  /** @param {Uint8Array} bytes */
  const addStyles = async (bytes) =>
    document.adoptedStyleSheets.push(
      await new CSSStyleSheet().replace(new TextDecoder().decode(bytes)),
    );

  /** @param {string} name */
  const loadEdition = async (name) => {
    const [glue, module] = await Promise.all([
      importScript(`${name}.js`),
      compile(`${name}.wasm`),
      has(`${name}.css`) && readOnce(`${name}.css`, addStyles),
    ]);
    return async (handover = "") => {
      explainer.handover = handover;
      await pageReady;
      await glue.default(module).catch(reportCrash);
    };
  };

  const loadReader = async () => {
    // Bytes, because WebKit cannot pass a compiled module to a worker in a page opened from disk.
    const [module] = await Promise.all([
      readOnce("reader.wasm", (bytes) =>
        WebAssembly.validate(bytes) ? bytes : Promise.reject(Error("It is not WebAssembly")),
      ),
      readOnce("reader.js", () => {}),
    ]);
    const worker = new Worker(addressOf("reader.js"));
    worker.postMessage(module);
    // Nor can such a worker read a file there, so it is sent the file's bytes.
    if (location.protocol === "file:" && navigator.vendor.startsWith("Apple")) {
      const post = worker.postMessage.bind(worker);
      worker.postMessage = async (message) =>
        post(Array.isArray(message) ? [await message[0].arrayBuffer(), message[1]] : message);
    }
    return worker;
  };

  /** @param {string} name A file's, or a program's. */
  const load = (name) => {
    if (name === "reader") return explained("The file reader", loadReader());
    if (name === "full") return explained("This view", loadEdition(name));
    return explained(
      "This text",
      read(name, (bytes) => bytes),
    );
  };

  /**
   * @template T
   * @param {string} subject
   * @param {Promise<T>} loading
   */
  const explained = (subject, loading) =>
    loading.catch((cause) => Promise.reject(`${subject} could not load: ${cause}`));

  const explainer = { load, handover: "" };
  Object.assign(window, { explainer });

  const isLate =
    parameters.has("open") ||
    /details|roc|money|boxes|jumps|goals|profit/.test(parameters.get("show") ?? "");
  const small = isThreshold && !parameters.get("show") ? "opening" : "explorer";
  const isSmall = (isThreshold || path === "matrix") && !isLate && has(`${small}.js`);
  explained("The explainer", loadEdition(isSmall ? small : "full")).then(
    (start) => start(),
    offerReload,
  );

  // The style sheet can be a bad cached copy too, and the app is unreadable without it.
  addEventListener("load", async () => {
    const link = document.querySelector("link[rel=stylesheet]");
    if (!link || getComputedStyle(document.documentElement).getPropertyValue("--ink")) return;
    // The page holds on to what it was sent, so the link needs another address.
    const relink = () => link.setAttribute("href", `${addressOf("styles.css")}?again`);
    await explained("The page’s style", read("styles.css", relink)).catch(offerReload);
  });

  // A pointer on the navigation or a panel gives the rest of the app a head start.
  addEventListener("pointerover", ({ target }) => {
    if (target instanceof Element && target.closest(".masthead nav, .panel, .invitation"))
      compile("full.wasm");
  });

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) reportCrash(error);
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) reportCrash(reason);
  });
}
