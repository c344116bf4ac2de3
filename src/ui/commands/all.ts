/** The commands that the first script offers. It reaches them only through `COMMANDS`, so that they stay out of it. */
export { askRange, attackWithSelected } from "./attack.ts";
export { attempt } from "./attempt.ts";
export { addWithoutTokens } from "./enlist.ts";
export { requestRelease } from "./simple.ts";
export { callSurprise } from "./surprise.ts";
