// Passes the page to an edition of the app, from the still page that the build drew or from a
// smaller edition. The reader keeps their place, their focus and what they have done so far.
"use strict";
{
  /**
   * What was done to the still page, in order. A control's latest value replaces its earlier ones.
   * @type {Map<unknown, () => void>}
   */
  const early = new Map();
  const listening = new AbortController();
  /** @type {Element | null | undefined} */
  let pressed;
  /** @type {File | undefined} */
  let file;
  let [keepsPlace, retire, restore] = [false, () => "", () => {}];

  const app = () => document.getElementById("app");
  const nameOf = (/** @type {Element} */ at) => at.tagName + at.getAttribute("aria-label");

  /**
   * Gives a function that later finds the element in the same place of the new drawing.
   * @param {Element | null | undefined} element
   * @returns {() => any}
   */
  const twinOf = (element) => {
    const root = element?.closest(".still, #app");
    if (!element || !root) return () => undefined;
    /** @type {number[]} */
    const path = [];
    for (let at = element; at !== root && at.parentElement; at = at.parentElement) {
      path.unshift([...at.parentElement.children].indexOf(at));
    }
    return () => {
      const twin = path.reduce((/** @type {any} */ at, index) => at?.children[index], app());
      return twin && nameOf(twin) === nameOf(element) ? twin : undefined;
    };
  };

  /**
   * @param {HTMLInputElement} control
   * @param {string} value
   */
  const enter = (control, value) => {
    control.focus({ preventScroll: true });
    control.value = value;
    for (const kind of ["input", "change"])
      control.dispatchEvent(new Event(kind, { bubbles: true }));
  };

  /**
   * @param {string} kind
   * @param {string} selector
   * @param {(event: any, control: any) => ((twin: any) => void) | undefined} note Gives the way to repeat it.
   */
  const record = (kind, selector, note) => {
    const listener = (/** @type {any} */ event) => {
      const control = event.target.closest?.(`.still :is(${selector})`);
      const repeat = control && note(event, control);
      if (!repeat) return;
      const [twin, key] = [twinOf(control), /^(input|pointer)/.test(kind) ? control : event];
      early.delete(key);
      early.set(key, () => twin() && repeat(twin()));
      control.closest(".still").dataset.touched = "";
      const board = control.closest(".board");
      if (control.matches("button, summary, a") || !board) return;
      board.ariaBusy = "true";
      for (const score of board.querySelectorAll("[data-value]")) delete score.dataset.value;
    };
    addEventListener(kind, listener, listening);
  };

  record("input", "input, select", ({ isTrusted }, { value, type }) => {
    const chosen = isTrusted && type === "range" ? Number(value).toFixed(3) : value;
    return (twin) => enter(twin, chosen);
  });
  record("keydown", "[step=any]", (event) => {
    if (!/^(Arrow|Page)/.test(event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    return (twin) => twin.dispatchEvent(new KeyboardEvent("keydown", event));
  });
  record("keydown", "[data-field]", ({ key }, field) => {
    if (key === "Escape" && early.delete(field)) field.value = field.defaultValue;
    return undefined;
  });
  // The still page does not show a reader's saved answers, so it must not change them.
  record("click", "button:not([popovertarget]), summary", ({ detail }) =>
    detail > 1
      ? undefined
      : (twin) => twin.closest("[data-exercise=solved] .question") || twin.click(),
  );
  // Leaving at once would lose what has been entered.
  record("click", "a[href^='#/']", (event) => {
    if (!early.size || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    return (twin) => twin.click();
  });
  for (const kind of ["pointermove", "pointerup"]) {
    record(kind, ".drag-area", ({ pointerType, clientX, clientY }, area) => {
      // A finger that moves may be scrolling. If so, it is never lifted here.
      if (pressed !== area || (kind === "pointermove" && pointerType === "touch")) return;
      const below = clientY - area.getBoundingClientRect().top;
      return (twin) => {
        const clientY = twin.getBoundingClientRect().top + below;
        twin.dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY, bubbles: true }));
      };
    });
  }
  record("focusin", "[data-field]", (_, field) => void field.select());
  // Left to itself, the browser would open the file in place of the page.
  const holdFile = (/** @type {any} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [dropped] = event.dataTransfer.files;
    if (!dropped) return;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(dropped);
    early.set("drop", () => dispatchEvent(new DragEvent("drop", { dataTransfer })));
    document.querySelector(".still")?.setAttribute("data-touched", "");
  };
  for (const kind of ["dragover", "drop"]) addEventListener(kind, holdFile, listening);
  for (const kind of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(kind, ({ target }) => {
      const isPress = kind === "pointerdown" && target instanceof Element;
      pressed = isPress
        ? target.closest("[type=range], button, summary, a, .drag-area")
        : undefined;
    });
  }

  /** A press that began on the old drawing carries on in the new. */
  const carryPress = (/** @type {HTMLInputElement} */ control) => {
    const held = new AbortController();
    const isSlider = control.type === "range";
    const follow = (/** @type {PointerEvent} */ { clientX }) => {
      const { left, width } = (control.parentElement ?? control).getBoundingClientRect();
      const [min, max] = [Number(control.min), Number(control.max)];
      enter(control, (min + ((max - min) * (clientX - left)) / width).toFixed(3));
    };
    const release = (/** @type {any} */ { pointerType, target }) => {
      held.abort();
      // A tap finds its own target.
      if (!isSlider && pointerType === "mouse" && control.contains(target)) control.click();
    };
    if (isSlider) addEventListener("pointermove", follow, held);
    for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, release, held);
  };

  const handOver = () => {
    listening.abort();
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const { selectionStart, selectionEnd, scrollTop, scrollLeft } = focused;
    const unfolded = [...document.querySelectorAll("details[open]")].map(twinOf);
    // A reader's saved answers can make the sections above them taller.
    const beat = [...document.querySelectorAll(".still .beat")].find(
      (beat) => scrollY && beat.getBoundingClientRect().bottom > 0,
    );
    const [depth, top] = [scrollY, beat?.getBoundingClientRect().top ?? 0];
    const picker = document.querySelector("[type=file]");
    const [newFocus, newBeat, newPress, newPicker] = [focused, beat, pressed, picker].map(twinOf);
    keepsPlace = Boolean(beat);
    // Its dialog may be open.
    picker?.addEventListener("change", () =>
      Object.assign(newPicker() ?? new EventTarget(), {
        files: /** @type {HTMLInputElement} */ (picker).files,
      }).dispatchEvent(new Event("change", { bubbles: true })),
    );
    restore = async () => {
      if (beat)
        scrollTo(0, newBeat() ? scrollY + newBeat().getBoundingClientRect().top - top : depth);
      for (const [step, repeat] of [...early.values()].entries()) {
        // Each waits for the one before to be drawn.
        if (step) await new Promise((drawn) => setTimeout(drawn));
        repeat();
      }
      early.clear();
      newFocus()?.focus({ preventScroll: true });
      if (typeof selectionStart === "number")
        newFocus()?.setSelectionRange(selectionStart, selectionEnd);
      newFocus()?.scroll(scrollLeft, scrollTop);
      for (const details of unfolded) details()?.setAttribute("open", "");
      if (pressed && newPress()) carryPress(newPress());
    };
    return retire();
  };

  window.explainerTakeover = {
    expect: (retireOld = () => "") => void (retire = retireOld),
    dropStill: () => (early.clear(), document.querySelector(".still")?.remove()),
    handOver,
    keepsPlace: () => [keepsPlace, (keepsPlace = false)][0],
    resume: () => queueMicrotask(restore),
    keepFile: (/** @type {File} */ kept) => (file = kept),
    hasFile: () => Boolean(file),
    takeFile: () => [file, (file = undefined)][0],
  };
}
