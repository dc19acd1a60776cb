const { recommended } = require("@eslint/js").configs;

module.exports = [
  recommended,
  {
    // The syntax that the oldest supported browsers can parse.
    languageOptions: { ecmaVersion: 2019, sourceType: "script" },
    // The type check knows each script's globals, and reports unknown names.
    rules: { "no-undef": "off", curly: "error", eqeqeq: "error", "prefer-const": "error" },
  },
  // start.js and the wasm's glue call their functions.
  { files: ["**/{address,copy,failure,hosting,inflate,share,storage,unpack}.js"], rules: { "no-unused-vars": ["error", { vars: "local" }] } },
  { files: ["**/{early,guide,unsupported}.js"], languageOptions: { ecmaVersion: 5 } },
];
