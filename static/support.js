// Says why the page cannot run here, if it cannot. In ES5, so that any browser can read it.
(function () {
  "use strict";

  // The smallest module with a 128-bit vector in it: a type, and nothing else.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

  /** @returns {string} */
  function obstacle() {
    var isSingleFile = !document.querySelector("script[src]");
    if (location.protocol === "file:" && !isSingleFile) {
      return (
        "This page was opened from a disk, where browsers do not let it load its other files. " +
        "Serve its folder over HTTP, or open the single-file edition, metric-explainer.html."
      );
    }
    var hasStyles =
      window.CSS &&
      CSS.supports("color", "light-dark(red, red)") &&
      "popover" in HTMLElement.prototype;
    if (hasStyles && !window.WebAssembly) {
      return "This page needs WebAssembly, which is switched off in this browser.";
    }
    if (!hasStyles || !WebAssembly.validate(new Uint8Array(SIMD))) {
      return (
        "This browser is too old for this page. " +
        "Update it to Chrome or Edge 123, Firefox 125, Safari 17.5, or anything later."
      );
    }
    return "";
  }

  /**
   * @param {string} message
   * @param {boolean} [canReload] Whether loading the page again may help.
   */
  function report(message, canReload) {
    if (!document.body || document.readyState === "loading") {
      return addEventListener("DOMContentLoaded", function () {
        report(message, canReload);
      });
    }
    var old = document.querySelector(".failure");
    if (old) document.body.removeChild(old);
    var waiting = document.querySelector(".starting");
    if (waiting) waiting.outerHTML = "";
    var notice = document.body.appendChild(document.createElement("div"));
    notice.className = "notice problem failure";
    var text = notice.appendChild(document.createElement("p"));
    text.setAttribute("role", "alert");
    text.textContent = message;
    if (!canReload) return;
    var button = notice.appendChild(document.createElement("button"));
    button.textContent = "Reload the page";
    button.onclick = function () {
      location.reload();
    };
  }

  var reason = obstacle();
  window.explainerSupport = { canRun: !reason, report: report };
  if (reason) return report(reason);

  // The script that recovers from bad cached copies can be one itself.
  addEventListener("load", function () {
    if ("explainer" in window) return;
    function offerReload() {
      report("The explainer’s script could not load. Check your connection, and reload.", true);
    }
    var script = document.querySelector("script[src*=boot]");
    fetch((script && script.getAttribute("src")) || "", { cache: "reload" })
      .then(function (response) {
        return response.blob();
      })
      .then(offerReload, offerReload);
  });
})();
