// Starts an edition of the WebAssembly app, and loads what it asks for.
/* global explainerAssets, explainerPlace, explainerSupport, explainerTakeover */
"use strict";
// If that script was a bad copy, this browser is given the benefit of the doubt.
window.explainerSupport ??= { canRun: true, report: (message) => document.body.append(message) };
if (explainerSupport.canRun) {
  const { has, addressOf, read, importScript } = explainerAssets;
  const { dataset } = document.documentElement;
  const READERS = ["printouts", "text", "workbooks"];

  /** @param {string} link */
  const split = (link) => {
    const [path, query] = link.replace(/^#?\/?/, "").split(/\/?\?|\/$/);
    return { path: path || "threshold", parameters: new URLSearchParams(query) };
  };

  let isStill = true;
  // Before the first paint, so that neither the other theme nor another link's numbers flash.
  const dressForLink = () => {
    const { path, parameters } = split(explainerPlace.link());
    isStill &&= dataset.lesson
      ? explainerPlace.lessonHere() === dataset.lesson
      : path === "threshold" && !parameters.size;
    dataset.theme = parameters.get("theme") ?? "system";
    dataset.opening = parameters.has("embed") ? "embed" : isStill ? "still" : "other";
    if (!isStill) explainerTakeover.dropStill();
  };
  dressForLink();
  const untilStart = new AbortController();
  for (const kind of ["DOMContentLoaded", "popstate"])
    addEventListener(kind, dressForLink, untilStart);
  const pageReady = new Promise((ready) => addEventListener("DOMContentLoaded", ready));

  /** @type {Map<string, Promise<any>>} */
  const begun = new Map();
  /** @type {Map<string, unknown>} */
  const finished = new Map();

  /**
   * Does the work once, unless it fails.
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  const once = (name, work) => {
    const working = begun.get(name) ?? work();
    begun.set(name, working);
    working.then(
      (result) => finished.set(name, result),
      () => begun.delete(name),
    );
    return working;
  };

  /** @type {typeof read} */
  const readOnce = (name, use) => once(name, () => read(name, use));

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

  let isStarting = false;

  /** @param {string} name */
  const loadEdition = async (name) => {
    const [glue, module] = await Promise.all([
      importScript(`${name}.js`),
      readOnce(`${name}.wasm`, (bytes) => WebAssembly.compile(bytes)),
      /full|checker/.test(name) && !dataset.lesson && readOnce("full.css", addStyles),
    ]);
    return (/** @type {(() => string) | undefined} */ retire) => {
      // An edition that is about to retire may ask again.
      if (isStarting) return;
      isStarting = true;
      untilStart.abort();
      explainerTakeover.expect(retire);
      glue.default(module).then(() => (isStarting = false), reportCrash);
    };
  };

  /** @param {string} name */
  const startReader = async (name) => {
    // In a page opened from disk, WebKit cannot pass a compiled module to a worker.
    const isConfined = location.protocol === "file:" && navigator.vendor.startsWith("Apple");
    const [module] = await Promise.all([
      readOnce(`${name}.wasm`, async (bytes) => (isConfined ? bytes : WebAssembly.compile(bytes))),
      readOnce(`${name}.js`, () => {}),
    ]);
    const worker = new Worker(addressOf(`${name}.js`));
    worker.postMessage(module);
    // Nor can such a worker read a file there, so it is sent the file's bytes.
    if (isConfined) {
      const post = worker.postMessage.bind(worker);
      worker.postMessage = async (message) =>
        post(Array.isArray(message) ? [await message[0].arrayBuffer(), message[1]] : message);
    }
    return worker;
  };

  /**
   * @param {string} name A file's, or a program's.
   * @returns {Promise<any>}
   */
  const prefetch = (name) => {
    if (READERS.includes(name)) return once(name, () => startReader(name));
    return has(name) ? readOnce(name, (bytes) => bytes) : once(name, () => loadEdition(name));
  };

  /**
   * @param {string} subject
   * @param {Promise<any>} loading
   */
  const explained = (subject, loading) =>
    loading.catch((cause) => Promise.reject(`${subject} could not load: ${cause}`));

  /** @param {string} name */
  const load = (name) => {
    const loading = prefetch(name);
    if (!READERS.includes(name)) return explained(has(name) ? "This text" : "This view", loading);
    // A worker has one owner, so the next request starts another.
    begun.delete(name);
    return explained("The file reader", loading);
  };

  Object.assign(window, {
    explainer: { load, prefetch, loaded: (/** @type {string} */ name) => finished.get(name) },
  });

  /** @param {ReturnType<typeof split>} link */
  const editionFor = ({ path, parameters }) => {
    const show = parameters.get("show") ?? "";
    if (!has("opening.js")) return "full";
    if (path === "check") return "checker";
    if (parameters.has("open") || show.match(dataset.lateParts ?? "")) return "full";
    if (path === "threshold") return show ? "explorer" : "opening";
    return path === "matrix" ? "explorer" : "full";
  };

  const link = split(explainerPlace.link());
  // With its text at hand, a lesson is whole in the app's first drawing.
  const lesson = `${link.path.replace("learn/", "lesson-")}.bin`;
  const needs = [prefetch(editionFor(link)), has(lesson) && prefetch(lesson), pageReady];
  explained("The explainer", Promise.all(needs)).then(([start]) => start(), offerReload);

  // The style sheet can be a bad cached copy too, and the app is unreadable without it.
  addEventListener("load", async () => {
    const link = document.querySelector("link[rel=stylesheet]");
    if (!link || getComputedStyle(document.documentElement).getPropertyValue("--ink")) return;
    // The page holds on to what it was sent, so the link needs another address.
    const relink = () => link.setAttribute("href", `${addressOf("styles.css")}?again`);
    await explained("The page’s style", read("styles.css", relink)).catch(offerReload);
  });

  // A pointer that rests on the navigation or a panel gives the rest of the app a head start.
  addEventListener("pointerover", ({ target }) => {
    const leads = ".masthead nav a, .board:not(.check) .panel, .invitation";
    const way = target instanceof Element && target.closest(leads);
    if (!way || begun.has("full") || !untilStart.signal.aborted) return;
    const next = way.matches("[href^='#/check']") ? "checker" : "full";
    setTimeout(() => way.matches(":hover:not([aria-current])") && prefetch(next), 100);
  });

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) reportCrash(error);
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) reportCrash(reason);
  });
}
