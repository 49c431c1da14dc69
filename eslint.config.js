import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// Families hand old tablets down, so scripts keep to what iOS 14.5 has.
const TOO_NEW = ["at", "findLast", "findLastIndex", "hasOwn", "toSorted", "toReversed", "requestSubmit", "showModal", "submitter"];

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...TOO_NEW.map((property) => ({ property, message: "iOS 14.5 lacks it." }))],
    },
  },
];
