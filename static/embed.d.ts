interface MetricExplainerDetail {
  /** The figure as it stands: a link's fragment without `#/`. */
  state: string;
  /** Unrounded. A score is null when it is not measurable, or the figure has no single matrix. */
  scores: Record<"accuracy" | "balanced-accuracy" | "adjusted-balanced-accuracy", number | null>;
}

interface MetricExplainerElement extends HTMLElement {
  /** Reflects the `state` attribute. Setting it redraws the figure. */
  state: string;
  addEventListener(
    type: "change" | "ready",
    listener: (event: CustomEvent<MetricExplainerDetail>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

interface HTMLElementTagNameMap {
  "metric-explainer": MetricExplainerElement;
}
