import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// Families hand old tablets down, so scripts keep to what iOS 14.5 has.
const TOO_NEW = ["at", "findLast", "findLastIndex", "hasOwn", "toSorted", "toReversed", "requestSubmit", "showModal", "submitter"];
const TOP_LEVEL = ":matches(Program, ExportNamedDeclaration) > VariableDeclaration";
const EMPTY = ":matches(ArrayExpression[elements.length=0], ObjectExpression[properties.length=0], NewExpression[callee.name=/Map|Set$/][arguments.length=0])";
const MODULE_STATE = [`${TOP_LEVEL}[kind!=const]`, `${TOP_LEVEL} > VariableDeclarator > ${EMPTY}`];

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-syntax": ["error", ...MODULE_STATE.map((selector) => ({ selector, message: "Give state an owner, such as a class." }))],
      "no-restricted-properties": ["error", ...TOO_NEW.map((property) => ({ property, message: "iOS 14.5 lacks it." }))],
    },
  },
];
