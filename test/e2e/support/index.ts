export { expect } from "@playwright/test";
export * from "./actions.ts";
export * from "./dice.ts";
export * from "./table.ts";
