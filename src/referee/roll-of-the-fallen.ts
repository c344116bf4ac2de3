/** A party's dead. Each has a record of its own, since the roll outlasts their sheets. */
import * as v from "valibot";
import { Count } from "../engine/values.ts";
import { EndSchema } from "./story.ts";

export const LONGEST_EPITAPH = 140;
const LONGEST_ROLL = 200;

export const FallenSchema = v.object({
  /** Its actor's UUID, and the id of its condition of death. */
  id: v.string(),
  death: v.string(),
  name: v.string(),
  img: v.string(),
  calling: v.string(),
  level: Count,
  tally: Count,
  end: EndSchema,
  epitaph: v.string(),
  struck: v.exactOptional(v.boolean()),
});
export type Fallen = v.InferOutput<typeof FallenSchema>;

/** One line of at most the limit, whatever a script has stored. */
export function readEpitaph(stored: unknown): string {
  return typeof stored === "string" ? stored.replace(/\s+/g, " ").trim().slice(0, LONGEST_EPITAPH) : "";
}

/** What the world says of a character now: its record if it is dead. */
export type Fate = Fallen | "living" | "gone";

/** In the order in which they were entered. Whoever is on it stays until they live again, member or not. */
export function rollFrom(
  stored: readonly Fallen[],
  members: readonly string[],
  fateOf: (id: string) => Fate,
): Fallen[] {
  const ids = new Set([...stored.map(({ id }) => id), ...members]);
  const roll = [...ids].flatMap((id) => {
    const [fate, record] = [fateOf(id), stored.find((one) => one.id === id)];
    if (typeof fate === "string") return fate === "gone" && record && !record.struck ? record : [];
    return record?.struck && record.death === fate.death ? { ...fate, struck: record.struck } : fate;
  });
  return roll.slice(-LONGEST_ROLL);
}
