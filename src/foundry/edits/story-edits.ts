import type { Fallen } from "../../referee/roll-of-the-fallen.ts";
import { struckOut } from "../../referee/story.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { storyOf } from "../data/story.ts";
import { rollOf } from "../world/roll-of-the-fallen.ts";

type AnyActor = Actor.Implementation;

export async function strikeEntry(actor: AnyActor, key: string, isStruck: boolean): Promise<void> {
  await actor.update({ flags: { [SYSTEM_ID]: { story: JSON.stringify(struckOut(storyOf(actor), key, isStruck)) } } });
}

export async function writeEpitaph(actor: AnyActor, epitaph: string): Promise<void> {
  await actor.update({ flags: { [SYSTEM_ID]: { epitaph } } });
}

export async function amendRoll(
  party: AnyActor,
  id: string,
  change: Partial<Pick<Fallen, "epitaph" | "struck">>,
): Promise<void> {
  const roll = rollOf(party).map((fallen) => (fallen.id === id ? { ...fallen, ...change } : fallen));
  await party.update({ flags: { [SYSTEM_ID]: { fallen: JSON.stringify(roll) } } });
}
