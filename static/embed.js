// <metric-explainer state="…">: a live figure in a frame that fits its content.
(() => {
  const NAME = "metric-explainer";
  // A server, or a test's imitation of a browser, leaves the element's children in its place.
  if (!globalThis.OffscreenCanvas || customElements.get(NAME)) return;
  // A module has no current script, and a plain script may not mention import.meta.
  const ownAddress =
    /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ||
    Error().stack?.match(/\w+:\/\/\S+/)?.[0];
  const STYLE = `:host{display:block;margin:1em 0}:host([hidden]){display:none}
iframe{display:block;box-sizing:content-box;width:calc(100% - 2px);border:1px solid #8884;border-radius:10px}
iframe:not(.ready),iframe:has(~p){height:0!important;border:0;visibility:hidden}
.ready:not(:has(~p))~slot{display:none}`;
  const LOOK = "accuracy balanced adjusted negative positive paper ink font".split(" ");

  /** @type {Set<MetricExplainer>} */
  const figures = new Set();
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

  /**
   * A CSS colour's lightness from 0 to 255, unless it is mostly transparent.
   * @param {string} colour
   */
  const lightness = (colour) => {
    if (!pixel) return;
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = "#0000";
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
    return alpha > 127 ? 0.3 * red + 0.59 * green + 0.11 * blue : undefined;
  };

  /**
   * @param {string} link
   * @param {string} parameter
   */
  const extended = (link, parameter) => link + (link.includes("?") ? "&" : "?") + parameter;

  /** @param {Response} response */
  const ifFound = (response) =>
    response.ok ? response : Promise.reject(`The server answered HTTP ${response.status}.`);

  class MetricExplainer extends HTMLElement {
    static observedAttributes = ["state", "src", "theme", "label"];
    /** The app's page, where an element names none. embed.mjs changes it. */
    static site = new URL("index.html", ownAddress ?? document.baseURI);
    #site = MetricExplainer.site;
    #frame = document.createElement("iframe");
    #problem = document.createElement("p");
    #isListening = false;
    /** @type {Promise<Blob> | undefined} */
    #file;
    #fileNumber = 0;
    #nearby = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
      { rootMargin: "600px" },
    );

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      root.adoptedStyleSheets = [sheet];
      this.#frame.allow = "clipboard-write";
      // The app greets its host before its page has finished loading.
      this.#frame.onload = () => setTimeout(() => this.#explainSilence(), 1000);
      this.#problem.role = "alert";
      root.append(document.createElement("slot"));
    }

    get state() {
      return this.getAttribute("state") ?? "";
    }

    set state(state) {
      this.setAttribute("state", state);
    }

    connectedCallback() {
      figures.add(this);
      this.attributeChangedCallback("label");
      this.#nearby.observe(this);
      for (const element of this.#lineage()) watcher.observe(element, { attributes: true });
      addEventListener("message", this.#receive);
    }

    disconnectedCallback() {
      figures.delete(this);
      this.#nearby.disconnect();
      this.#frame.remove();
      this.#frame.className = "";
      this.#isListening = false;
      removeEventListener("message", this.#receive);
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      this.#frame.title = this.getAttribute("label") ?? "Interactive figure: Metric Explainer";
      if (name === "src") [this.#file, this.#fileNumber] = [undefined, this.#fileNumber + 1];
      if ((name === "src" || name === "state") && this.#isListening) this.#load();
    }

    // Hosts have no standard switch, so this reads the background, or else the text's colour.
    followLook() {
      if (!this.#isListening) return;
      const style = getComputedStyle(this);
      const look = Object.fromEntries(
        LOOK.map((name) => [name, style.getPropertyValue(`--explainer-${name}`)]),
      );
      let shade = lightness(look.paper);
      for (const element of this.#lineage()) {
        shade ??= lightness(getComputedStyle(element).backgroundColor);
      }
      shade ??= 255 - (lightness(style.color) ?? 0);
      this.#send({ look, theme: this.getAttribute("theme") ?? (shade < 128 ? "dark" : "light") });
    }

    *#lineage() {
      for (let at = /** @type {Element | null} */ (this); at; at = at.parentElement) yield at;
    }

    #start() {
      this.#nearby.disconnect();
      this.#site = new URL(this.getAttribute("site") ?? MetricExplainer.site, document.baseURI);
      if (this.#site.protocol === "file:") {
        return this.#fail("Browsers do not run it from a disk. Serve this folder over HTTP.");
      }
      this.#frame.src = `${this.#site}#/${this.#link()}`;
      // Inserted after its address is set, the frame adds nothing to the host's history.
      this.shadowRoot?.prepend(this.#frame);
      setTimeout(() => this.#explainSilence(), 15000);
    }

    async #explainSilence() {
      if (this.#isListening || !this.isConnected) return;
      const doubt = "Check the address and the connection, and that this page may frame it.";
      const isReadable = this.#site.origin === location.origin;
      const cause = await (isReadable ? fetch(this.#site).then(ifFound) : Promise.reject()).then(
        () => doubt,
        (error) => (typeof error === "string" ? error : doubt),
      );
      if (!this.#isListening) this.#fail(`The explainer did not start at ${this.#site}. ${cause}`);
    }

    /** @param {string} cause */
    #fail(cause) {
      this.#problem.textContent = `This figure could not load. ${cause}`;
      this.shadowRoot?.append(this.#problem);
    }

    #link() {
      const state = this.state.trim().replace(/^#?\/?/, "");
      if (!this.hasAttribute("src")) return extended(state, "embed");
      // Another file under the same state is another figure.
      return `source?of=${encodeURIComponent(extended(state, `file=${this.#fileNumber}`))}&embed`;
    }

    /** @param {object} message */
    #send(message) {
      this.#frame.contentWindow?.postMessage(message, this.#site.origin);
    }

    // The frame's policy lets it fetch nothing of the host's, so the file is fetched here.
    async #load() {
      const [link, src] = [this.#link(), this.getAttribute("src")];
      try {
        if (src !== null)
          this.#file ??= fetch(src)
            .then(ifFound)
            .then((found) => found.blob());
        const file = await this.#file;
        if (link !== this.#link()) return;
        this.#problem.remove();
        this.#send({ link, file });
      } catch (error) {
        if (link !== this.#link()) return;
        this.#file = undefined;
        this.#fail(`Its data, ${src}, could not be fetched. ${error}`);
      }
    }

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || origin !== this.#site.origin) return;
      if (data.hello) {
        this.#isListening = true;
        this.#problem.remove();
        this.followLook();
        const isCurrent = data.hello === new URL(`#/${this.#link()}`, this.#site).hash;
        if (this.hasAttribute("src") || !isCurrent) this.#load();
      }
      if (data.height) {
        this.#frame.className = "ready";
        this.#frame.style.height = `${data.height}px`;
      }
      if (data.event) {
        this.dispatchEvent(
          new CustomEvent(data.event, { detail: data.detail, bubbles: data.event === "change" }),
        );
      }
    };
  }

  const followLooks = () => figures.forEach((figure) => figure.followLook());
  const watcher = new MutationObserver(followLooks);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followLooks);
  // Some hosts fade from one theme to the other.
  addEventListener(
    "transitionend",
    ({ propertyName }) => propertyName === "background-color" && followLooks(),
  );
  customElements.define(NAME, MetricExplainer);
})();
