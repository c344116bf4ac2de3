/** The commands that the first script offers. It reaches them only through `COMMANDS`, so that they stay out of it. */
export { scenarioOf } from "../../referee/corrections/reading.ts";
export { assignItem, assignShortcut } from "./assign-shortcut.ts";
export { askRange, attackWith } from "./attack.ts";
export { attackWithSelected } from "./attack-together.ts";
export { attempt } from "./attempt.ts";
export { addWithoutTokens } from "./enlist.ts";
export { noteTended } from "./left-over.ts";
export { maneuverWith } from "./maneuver.ts";
export { callForSave, springTrap, useItem, USING } from "./powers.ts";
export { groupOf, handleItem, requestCheck, requestRelease } from "./simple.ts";
export { callSurprise } from "./surprise.ts";
export { aim, requestTurning } from "./turning.ts";
export { useShortcut } from "./use-shortcut.ts";
