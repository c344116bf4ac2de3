import { SYSTEM_ID } from "../core/system.ts";

/** The id of the journal that a shipped scene opens with. */
export function openingOf(scene: Scene.Implementation | null | undefined): string | undefined {
  return scene?.getFlag(SYSTEM_ID, "opening");
}

export function hasSeenOpening(): boolean {
  return game.user.getFlag(SYSTEM_ID, "sawOpening") === true;
}

export async function rememberOpening(): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "sawOpening", true);
}
