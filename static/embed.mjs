// The package's entry for bundlers. They copy the file that is named here, and none of its neighbours.
import "./embed.js";

const element = globalThis.customElements?.get("metric-explainer");
if (element) Object.assign(element, { site: new URL("./metric-explainer.html", import.meta.url) });
