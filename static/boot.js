// Starts the WebAssembly app, and says so if it cannot.
"use strict";
{
  // Set before the first paint, so that a link's theme does not flash the other one.
  const parameters = new URLSearchParams(location.hash.split("?")[1]);
  document.documentElement.dataset.theme = parameters.get("theme") ?? "system";

  /** @param {string} message */
  const report = (message) => {
    const notice = document.createElement("p");
    notice.className = "notice problem failure";
    notice.setAttribute("role", "alert");
    notice.textContent = message;
    document.querySelector(".failure")?.remove();
    document.body.append(notice);
  };

  addEventListener("DOMContentLoaded", async () => {
    try {
      await wasm_bindgen({ module_or_path: document.getElementById("app-script")?.dataset.wasm });
    } catch (error) {
      report(`The explainer could not load. Check your connection and reload the page. (${error})`);
    }
  });

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      report("The explainer has stopped. Reload the page: the address holds your numbers.");
    }
  });
}
