import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "release", "target", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["static/**"],
    languageOptions: { sourceType: "script" },
  },
];
