import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

// The page's files of the first release are not checked. Every other JavaScript file is.
const released = readFileSync(new URL(".ci/released-js", import.meta.url), "utf8").trim().split(/\s+/);

export default [
  { ignores: [".venv*/", "build/", ...released] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
