"use strict";

const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
    { ignores: ["build/", "build-*/", "results/"] },
    js.configs.recommended,
    { rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    { files: ["arena/*/web/**"], languageOptions: { globals: globals.browser } },
    { ignores: ["arena/*/web/**"], languageOptions: { globals: globals.node } },
    // Browser tests pass functions to the page.
    { files: ["tests/**"], languageOptions: { globals: globals.browser } },
];
