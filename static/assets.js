// Fetches the site's files, gets past a bad cached copy, and finds the real cause of a failure.
/* global explainerPlace */
"use strict";
{
  const SILENT_SECONDS = 15;
  const SILENCE = `the server has not answered for ${SILENT_SECONDS} seconds. Check your connection, or wait a while, and try again.`;

  /** @type {Record<string, string>} */
  const files = JSON.parse(document.getElementById("assets")?.textContent ?? "{}");

  /** @param {string} name */
  const addressOf = (name) => {
    // The single-file edition holds its assets' contents in place of their file names.
    if (files[name].startsWith("base64,")) {
      const bytes = Uint8Array.from(atob(files[name].slice(7)), (byte) => byte.charCodeAt(0));
      const type = name.endsWith(".js") ? "text/javascript" : "";
      files[name] = URL.createObjectURL(new Blob([bytes], { type }));
    }
    return new URL(files[name], explainerPlace.home).href;
  };

  /**
   * Gives up on work that shows no sign of life. A slow download may take as long as it needs.
   * @template T
   * @param {(signal: AbortSignal, onProgress: () => void) => Promise<T>} work
   * @returns {Promise<T>}
   */
  const unlessSilent = (work) =>
    new Promise((resolve, reject) => {
      const stop = new AbortController();
      let timer = 0;
      const onProgress = () => {
        clearTimeout(timer);
        timer = window.setTimeout(() => (reject(SILENCE), stop.abort()), SILENT_SECONDS * 1000);
      };
      onProgress();
      work(stop.signal, onProgress)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });

  /**
   * Fails with a clause that gives the cause.
   * @param {string} address
   * @param {RequestCache} cache
   */
  const download = (address, cache) =>
    unlessSilent(async (signal, onProgress) => {
      const lost = () => {
        throw "the site could not be reached. Check your connection, and try again.";
      };
      const response = await fetch(address, { cache, signal }).catch(lost);
      if (!response.ok) throw `the server answered HTTP ${response.status} for ${address}.`;
      const watched = new TransformStream({
        transform: (chunk, stream) => (onProgress(), stream.enqueue(chunk)),
      });
      const body = new Response(response.body?.pipeThrough(watched));
      return new Uint8Array(await body.arrayBuffer().catch(lost));
    });

  /** @param {Uint8Array} bytes */
  const textOf = (bytes) => new TextDecoder().decode(bytes);

  /**
   * Whether the site's page now names other files than this copy of it does.
   * @param {string} name
   */
  const isOutdated = async (name) => {
    const page = await download(location.href, "reload").then(textOf, () => "");
    return page.includes('id="assets"') && !page.includes(files[name]);
  };

  /**
   * A file's name changes with its content, so a cached copy is tried first. If that cannot be
   * used, the server is asked again.
   * @template T
   * @param {string} name
   * @param {(bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>} use
   */
  const read = async (name, use) => {
    const address = addressOf(name);
    /** @param {RequestCache} cache */
    const attempt = async (cache) => {
      const bytes = await download(address, cache);
      if (/^\s*</.test(textOf(bytes.subarray(0, 100)))) {
        throw `the server sent a web page in place of ${address}. Try again; a network that needs a sign-in can cause this.`;
      }
      // A server may have rewritten the file, so only a cached copy must have the length in its name.
      const length = files[name].match(/_(\d+)\.\w+$/)?.[1];
      if (cache !== "reload" && length && bytes.length !== Number(length)) throw Error("It is cut");
      return use(bytes);
    };
    try {
      return await attempt("force-cache").catch((cause) =>
        cause === SILENCE ? Promise.reject(cause) : attempt("reload"),
      );
    } catch (cause) {
      if (cause !== SILENCE && !address.startsWith("blob:") && (await isOutdated(name))) {
        throw "a new version has been published since this page was loaded. Reload the page.";
      }
      throw typeof cause === "string" ? cause : `${address} is damaged on the server. (${cause})`;
    }
  };

  // A browser remembers a failed import by its address, fragment included.
  let fragment = "";

  /** @param {string} name */
  const importScript = (name) => {
    const attempt = () =>
      unlessSilent(() => import(addressOf(name) + fragment)).catch((cause) => {
        fragment += "#";
        throw cause;
      });
    return attempt().catch((cause) =>
      cause === SILENCE ? Promise.reject(cause) : read(name, attempt),
    );
  };

  window.explainerAssets = {
    has: (name) => Object.hasOwn(files, name),
    addressOf,
    read,
    importScript,
  };
}
