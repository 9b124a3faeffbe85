// Finds text that collides, is cut off or leaves its box, as laid out in a given font.
import { readFileSync } from "node:fs";

const DEJAVU = "node_modules/dejavu-fonts-ttf/ttf/DejaVu";
const NARROW = "node_modules/@fontsource/pt-sans-narrow/files/pt-sans-narrow-latin";
const narrow = [`${NARROW}-400-normal.woff2`, `${NARROW}-700-normal.woff2`];

/** Regular and bold files. They come from packages, so the machine's own fonts do not matter. */
export const FONTS = {
  "DejaVu Sans": {
    sans: [`${DEJAVU}Sans.ttf`, `${DEJAVU}Sans-Bold.ttf`],
    serif: [`${DEJAVU}Serif.ttf`, `${DEJAVU}Serif-Bold.ttf`],
  },
  "PT Sans Narrow": { sans: narrow, serif: narrow },
};

export async function useFont(page, font) {
  for (const [kind, files] of Object.entries(FONTS[font])) {
    const faces = files.map((file) => readFileSync(file).toString("base64"));
    await page.evaluate(
      async ([kind, faces]) => {
        for (const [index, face] of faces.entries()) {
          const text = atob(face);
          const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
          const weight = index ? "600 900" : "100 500";
          document.fonts.add(await new FontFace(`test-${kind}`, bytes, { weight }).load());
        }
        document.documentElement.style.setProperty(`--${kind}`, `test-${kind}, sans-serif`);
      },
      [kind, faces],
    );
  }
}

/** Runs in the page. */
export function textFaults() {
  const faults = [];
  const pieces = [];
  const name = (text) => `“${text.trim().slice(0, 30)}”`;
  const sticksOut = (inner, outer) =>
    inner.left < outer.left - 1.5 || inner.right > outer.right + 1.5;

  const add = (text, element, { left, right, top, height }) => {
    // A line's box is taller than its letters.
    const box = { left, right, top: top + 0.2 * height, bottom: top + 0.8 * height };
    for (let at = element; at !== document.documentElement; at = at.parentElement) {
      const style = getComputedStyle(at);
      const edge = at.getBoundingClientRect();
      const isOutside =
        sticksOut(box, edge) || box.top < edge.top - 1 || box.bottom > edge.bottom + 1;
      if (!isOutside || style.display === "contents") continue;
      if (style.overflowX !== "visible" || style.overflowY === "clip") {
        const scrolls = style.overflowX === "auto";
        const endsInDots = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
        // Only a user's own name may be shortened.
        if (!scrolls && !(endsInDots && at.matches("bdi"))) faults.push(`${name(text)} is cut off`);
        box.left = Math.max(box.left, edge.left);
        box.right = Math.min(box.right, edge.right);
        box.top = Math.max(box.top, edge.top);
        box.bottom = Math.min(box.bottom, edge.bottom);
        if (box.left >= box.right || box.top >= box.bottom) return;
      } else if (
        at.matches("button, td, th, .card, .live, .notice, .score, .column, body") &&
        sticksOut(box, edge)
      ) {
        return faults.push(`${name(text)} leaves its ${at.className || at.localName}`);
      }
    }
    pieces.push({ text, element, ...box });
  };

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, select, textarea");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const range = new Range();
    range.selectNode(node);
    for (const line of range.getClientRects())
      if (line.width) add(node.data, node.parentElement, line);
  }
  for (const input of document.querySelectorAll("input[type=text], select")) {
    if (!input.checkVisibility()) continue;
    add(input.value, input.parentElement, input.getBoundingClientRect());
    if (input.matches("input:not([dir])") && input.scrollWidth > input.clientWidth + 1) {
      faults.push(`${name(input.value)} does not fit its field`);
    }
  }

  pieces.sort((a, b) => a.top - b.top);
  pieces.forEach((one, index) => {
    for (let next = index + 1; pieces[next]?.top < one.bottom - 1; next++) {
      const other = pieces[next];
      // A line that ends in dots is given twice.
      if (one.element === other.element && one.text === other.text) continue;
      if (Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1) {
        faults.push(`${name(one.text)} collides with ${name(other.text)}`);
      }
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}
