import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".pytest_cache/", ".venv/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["static/page/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["bench/**/*.js", "tests/static/support/calls.js"], languageOptions: { globals: globals.node } },
];
