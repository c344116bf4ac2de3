import { inBackground } from "../../foundry/core/i18n.ts";

/** Whatever can change a member, who is one, or what may be known of it. */
export const MEMBER_HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "createToken",
  "updateToken",
  "updateCombatant",
] as const;

/** One blow makes several writes, which are drawn together. */
const SETTLE_MS = 80;

const watching = new Set<{ render(): Promise<unknown> }>();
let isListening = false;

/** Redraws a party's sheet as the world changes, until what this gives is called. */
export function watchMembers(sheet: { render(): Promise<unknown> }): () => void {
  if (!isListening) {
    const redraw = foundry.utils.debounce(() => {
      for (const open of watching) inBackground(open.render());
    }, SETTLE_MS);
    for (const hook of MEMBER_HOOKS) Hooks.on(hook, redraw);
  }
  isListening = true;
  watching.add(sheet);
  return () => watching.delete(sheet);
}
