// The app's side of an embed: takes its state and theme from embed.js, and reports back.
"use strict";
{
  /** The host's origin, once it has spoken. Nothing but a greeting is sent before that. */
  let host = "";
  /** @type {{ state: string, scores: object } | undefined} */
  let figure;
  let sentState = "";
  /** @type {(file: Blob) => void} */
  let giveFile;
  /** @type {Promise<Blob>} */
  let file = new Promise((resolve) => (giveFile = resolve));

  const isEmbedded = () => parent !== window && /[?&]embed\b/.test(location.hash);

  const sendHeight = () => {
    if (!host || !(figure || document.querySelector("[role=alert], [data-question]"))) return;
    parent.postMessage({ height: Math.ceil(document.body.getBoundingClientRect().height) }, host);
  };

  const sendFigure = () => {
    if (!host || !figure || figure.state === sentState) return;
    // Later heights are left to the observer, since measuring one forces a layout.
    if (!sentState) sendHeight();
    parent.postMessage({ event: sentState ? "change" : "ready", detail: figure }, host);
    sentState = figure.state;
  };

  /**
   * @param {string} state
   * @param {Float64Array} values
   */
  const report = (state, values) => {
    const ids = ["accuracy", "balanced-accuracy", "adjusted-balanced-accuracy"];
    const scores = ids.map((id, index) => [id, isNaN(values[index]) ? null : values[index]]);
    figure = { state, scores: Object.fromEntries(scores) };
    sendFigure();
  };

  Object.assign(window, { explainerFrame: { report, sourceFile: () => file } });

  if (isEmbedded()) {
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== parent || !data) return;
      host = origin === "null" ? "*" : origin;
      if (data.theme) document.documentElement.dataset.hostTheme = data.theme;
      if (data.file instanceof Blob) {
        giveFile(data.file);
        file = Promise.resolve(data.file);
      }
      if (typeof data.link === "string") {
        history.replaceState(null, "", `#/${data.link}`);
        dispatchEvent(new PopStateEvent("popstate"));
      }
      sendHeight();
      sendFigure();
    });
    addEventListener("DOMContentLoaded", () =>
      new ResizeObserver(sendHeight).observe(document.body),
    );
    // Following a link here would add to the host's history.
    addEventListener("click", ({ target }) => {
      if (target instanceof Element) target.closest("a[href]")?.setAttribute("target", "_blank");
    });
    parent.postMessage({ hello: location.hash }, "*");
  }
}
