// <metric-explainer state="…">: a live figure in a frame that fits its content.
(() => {
  const NAME = "metric-explainer";
  if (customElements.get(NAME)) return;
  const site = new URL("index.html", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const STYLE = `:host{display:block;margin:1em 0}:host([hidden]){display:none}
iframe{display:block;box-sizing:content-box;width:calc(100% - 2px);height:0;border:0;visibility:hidden}
.ready{border:1px solid #8884;border-radius:10px;visibility:visible}.ready~slot{display:none}`;

  /** @type {Set<MetricExplainer>} */
  const figures = new Set();
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

  /**
   * A CSS colour's lightness from 0 to 255, unless it is mostly transparent.
   * @param {string} colour
   */
  const lightness = (colour) => {
    if (!pixel) return;
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
    return alpha > 127 ? 0.3 * red + 0.59 * green + 0.11 * blue : undefined;
  };

  class MetricExplainer extends HTMLElement {
    static observedAttributes = ["state", "src", "theme", "label"];
    #frame = document.createElement("iframe");
    #problem = document.createElement("p");
    #isListening = false;
    #loads = 0;
    #nearby = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        this.#nearby.disconnect();
        this.#frame.src = `${site}#/${this.#link()}`;
        // Inserted after its address is set, the frame adds nothing to the host's history.
        this.shadowRoot?.prepend(this.#frame);
      },
      { rootMargin: "600px" },
    );

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      root.adoptedStyleSheets = [sheet];
      this.#frame.allow = "clipboard-write";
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
      for (let at = this.parentElement; at; at = at.parentElement) {
        watcher.observe(at, { attributes: true });
      }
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
      if (name === "theme") this.followTheme();
      else if (name !== "label" && this.#isListening) this.#load();
    }

    // Hosts have no standard switch, so this reads the background, or else the text's colour.
    followTheme() {
      if (!this.#isListening) return;
      let shade;
      for (let at = this.parentElement; at && shade === undefined; at = at.parentElement) {
        shade = lightness(getComputedStyle(at).backgroundColor);
      }
      shade ??= 255 - (lightness(getComputedStyle(this).color) ?? 0);
      this.#send({ theme: this.getAttribute("theme") ?? (shade < 128 ? "dark" : "light") });
    }

    #link() {
      const state = this.state.trim().replace(/^#?\/?/, "");
      if (this.hasAttribute("src")) return `source?of=${encodeURIComponent(state)}&embed`;
      return `${state}${state.includes("?") ? "&" : "?"}embed`;
    }

    /** @param {object} message */
    #send(message) {
      this.#frame.contentWindow?.postMessage(message, site.origin);
    }

    // The frame's policy lets it fetch nothing of the host's, so the file is fetched here.
    async #load() {
      const [load, src] = [++this.#loads, this.getAttribute("src")];
      try {
        const response = src === null ? null : await fetch(src);
        if (response && !response.ok) throw new Error(`HTTP ${response.status}`);
        const file = await response?.blob();
        if (load !== this.#loads) return;
        this.#problem.remove();
        this.#send({ link: this.#link(), file });
      } catch (error) {
        if (load !== this.#loads) return;
        this.#problem.textContent = `The figure's data, ${src}, could not be fetched. ${error}`;
        this.shadowRoot?.append(this.#problem);
      }
    }

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || origin !== site.origin) return;
      if (data.hello) {
        this.#isListening = true;
        this.followTheme();
        if (this.hasAttribute("src") || data.hello !== new URL(`#/${this.#link()}`, site).hash)
          this.#load();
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

  const followThemes = () => figures.forEach((figure) => figure.followTheme());
  const watcher = new MutationObserver(followThemes);
  prefersDark.addEventListener("change", followThemes);
  // Some hosts fade from one theme to the other.
  addEventListener(
    "transitionend",
    ({ propertyName }) => propertyName === "background-color" && followThemes(),
  );
  customElements.define(NAME, MetricExplainer);
})();
