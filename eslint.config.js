import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "release", "target", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["static/*.js"],
    languageOptions: { sourceType: "script" },
  },
  { files: ["static/support.js"], languageOptions: { ecmaVersion: 5, globals: globals.es2015 } },
];
