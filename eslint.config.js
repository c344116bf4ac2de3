import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const HOST_GLOBALS = ["game", "foundry", "CONFIG", "CONST", "Hooks", "ui", "canvas", "Roll", "document", "window"];

const WRITING_METHODS = [
  "create|update|(create|update|delete)(Embedded)?Documents|(create|delete)Dialog|importFromJSON|importDocument",
  "setFlag|unsetFlag|assignHotbarMacro|toMessage|toggleStatusEffect|toggleCombatant|modifyTokenAttribute|move|activate",
  "startCombat|endCombat|(next|previous)(Turn|Round)|setInitiative|rollInitiative|rollAll|rollNPC|resetAll",
].join("|");

/** A Map's or a Set's `delete` takes a key, and a document's takes nothing or its options. */
const WRITES = [
  `CallExpression > MemberExpression.callee > Identifier.property[name=/^(${WRITING_METHODS})$/]`,
  "CallExpression[callee.property.name='delete']:matches([arguments.length=0], [arguments.0.type='ObjectExpression'])",
  "MemberExpression[object.property.name='settings'][property.name='set']",
].map((selector) => ({ selector, message: "Only src/foundry writes documents and settings. Call a function there." }));

export default defineConfig(
  globalIgnores(["dist", ".table", "test-results", "playwright-report"]),
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      // It misfires on evaluated rolls and on documents read from collections.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  { files: ["test/**/*.ts", "*.config.ts"], extends: [tseslint.configs.strict] },
  {
    files: ["src/**"],
    rules: {
      "no-restricted-globals": ["error", "$", "jQuery"],
      "no-restricted-properties": ["error", { object: "foundry", property: "appv1" }],
    },
  },
  { files: ["src/ui/**"], rules: { "no-restricted-syntax": ["error", ...WRITES] } },
  {
    files: ["src/{text,engine,rules,written,scenario,statblock,forecast}/**"],
    rules: { "no-restricted-globals": ["error", ...HOST_GLOBALS] },
  },
);
