import { type Declarations, oneOf, onIn } from "../model/declarations.ts";

export const SIDE_INITIATIVE = {
  author: "d20house",
  settings: { sideInitiative: onIn("d20house", "combined"), initiativeTies: oneOf("reroll", "keep") },
} as const satisfies Declarations;
