import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/static/table.js"] }, // older than this check
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["**/site/*-worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/site/engine-worker.js"], languageOptions: { globals: globals.worker } },
  {
    files: ["**/site/service-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
];
