// The app's side of an embed: takes its state and look from embed.js, and reports back.
/* global explainerPlace */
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

  const isEmbedded = parent !== window && /[?&]embed\b/.test(location.hash);
  // Browsers limit how often an address may change, so an embed keeps its link here.
  let link = location.hash;

  /** @param {string} fragment */
  const keepLink = (fragment) => ((link = fragment), isEmbedded);

  /** @param {Record<string, string>} look The host's `--explainer-*` properties. */
  const wear = ({ font, negative, positive, ...named }) => {
    const { style } = document.documentElement;
    const colours = Object.entries({ ...named, "class-0": negative, "class-1": positive });
    for (const [name, colour] of colours) {
      style.setProperty(`--${name}`, CSS.supports("color", colour) ? colour : "");
    }
    for (const name of ["--sans", "--serif"]) style.setProperty(name, font);
    // The share of ink in each shade between the two.
    const shades = { card: 0, well: 6, track: 11, line: 15, edge: 34, muted: 72 };
    for (const [name, ink] of Object.entries(shades)) {
      const mixed = `color-mix(in srgb, var(--ink) ${ink}%, var(--paper))`;
      style.setProperty(`--${name}`, named.paper || named.ink ? mixed : "");
    }
  };

  /**
   * Following a link here would add to the host's history, so it opens the whole app in a new tab.
   * @param {Event} event
   */
  const leadOutside = ({ target }) => {
    const anchor = target instanceof Element && target.closest("a[href]");
    if (!(anchor instanceof HTMLAnchorElement)) return;
    anchor.target = "_blank";
    anchor.hash = anchor.hash.replace(/[?&]embed$/, "");
  };

  /**
   * A frame is as tall as its content, so the foot of its window may be far from the reader.
   * @param {Event} event
   */
  const placeDefinition = ({ target }) => {
    if (!(target instanceof HTMLButtonElement && target.popoverTargetElement)) return;
    const { top, bottom } = target.getBoundingClientRect();
    const sides =
      top < innerHeight / 2 ? `${bottom + 6}px 1rem auto` : `auto 1rem ${innerHeight - top + 6}px`;
    const { style } = /** @type {HTMLElement} */ (target.popoverTargetElement);
    style.cssText = `inset:${sides};margin:0 auto;position-area:none`;
  };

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

  Object.assign(window, {
    explainerFrame: {
      report,
      sourceFile: () => file,
      keepLink,
      link: () => (isEmbedded ? link : explainerPlace.link()),
    },
  });

  if (isEmbedded) {
    // A plain frame's host may change its address.
    addEventListener("popstate", ({ isTrusted }) => isTrusted && keepLink(location.hash));
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== parent || !data) return;
      host = origin === "null" ? "*" : origin;
      if (data.theme) document.documentElement.dataset.hostTheme = data.theme;
      if (data.look) wear(data.look);
      if (data.file instanceof Blob) {
        giveFile(data.file);
        file = Promise.resolve(data.file);
      }
      if (typeof data.link === "string") {
        keepLink(`#/${data.link}`);
        dispatchEvent(new PopStateEvent("popstate"));
      }
      sendHeight();
      sendFigure();
    });
    addEventListener("DOMContentLoaded", () =>
      new ResizeObserver(sendHeight).observe(document.body),
    );
    for (const kind of ["pointerdown", "click"]) addEventListener(kind, leadOutside);
    addEventListener("click", placeDefinition);
    parent.postMessage({ hello: location.hash }, "*");
  }
}
