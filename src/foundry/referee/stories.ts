import { dequal } from "dequal";
import type { Id } from "../../engine/values.ts";
import type { Queue } from "../../referee/queue.ts";
import { type Entry, rewritten } from "../../referee/story.ts";
import { inBackground } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { isCharacter, isParty } from "../data/sheets.ts";
import { storedRoll, storyOf } from "../data/story.ts";
import { findParticipant } from "../world/participants.ts";
import { rollOf } from "../world/roll-of-the-fallen.ts";
import { isReferee, signed } from "./claim.ts";

/** By the name that players see for it. */
function sceneOf(cast: readonly Id[]): string {
  const scene = cast.map((id) => findParticipant(id)?.token?.parent).find(Boolean);
  return scene ? scene.navName || scene.name : "";
}

export async function writeStories(
  card: string,
  pages: ReadonlyMap<string, readonly Entry[]>,
  cast: readonly Id[],
): Promise<void> {
  const occasion = { card, date: game.messages.get(card)?.timestamp ?? Date.now(), scene: sceneOf(cast) };
  const options = signed([]);
  const writes = [...pages].flatMap(([body, entries]) => {
    const actor = findParticipant(body)?.actor;
    if (!actor || !isCharacter(actor)) return [];
    const was = storyOf(actor);
    const story = rewritten(was, occasion, entries);
    return dequal(story, was)
      ? []
      : actor.update({ flags: { [SYSTEM_ID]: { story: JSON.stringify(story) } } }, options);
  });
  // A story that cannot be written must not leave its card half applied.
  for (const result of await Promise.allSettled(writes))
    if (result.status === "rejected") console.warn("A story was not written.", result.reason);
}

/** Each party keeps a copy of its dead, against the day that their actors are deleted. */
export async function storeRolls(): Promise<void> {
  for (const party of isReferee() ? game.actors.filter(isParty) : []) {
    const fallen = JSON.stringify(rollOf(party));
    if (!dequal(JSON.parse(fallen), storedRoll(party)))
      await party.update({ flags: { [SYSTEM_ID]: { fallen } } }, signed([]));
  }
}

export function watchTheFallen(queue: Queue): void {
  let isDue = false;
  const store = (): void => {
    if (isDue || !isReferee()) return;
    isDue = true;
    inBackground(
      queue.add(() => {
        isDue = false;
        return queue.guarded(storeRolls);
      }),
    );
  };
  Hooks.on("createActor", store);
  Hooks.on("updateActor", (actor) => {
    if (isParty(actor) || (isCharacter(actor) && actor.statuses.has("dead"))) store();
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ parent, statuses }: ActiveEffect.Implementation) => {
      if (statuses.has("dead") && parent instanceof Actor && isCharacter(parent)) store();
    });
}
