/** A character's story as it is stored: what the standing cards tell of it, kept since it outlives them. */
import * as v from "valibot";
import { Count } from "../engine/values.ts";
import { LIMBS } from "../rules/mechanics/hands.ts";

const words = v.exactOptional(v.string());

/** It holds only what any player may know. */
const EntrySchema = v.object({
  /** A `fall` is a blow that may kill later. It is told only with the death that comes of it. */
  kind: v.picklist(["wound", "fall", "death", "raising", "victory"]),
  /** Who dealt it, who raised the dead, or who was felled. */
  other: words,
  /** The weapon or the spell. */
  means: words,
  /** From the critical table's row. */
  place: words,
  narration: words,
  damageType: words,
  limb: v.exactOptional(v.picklist(LIMBS)),
  /** The grave conditions that it began. */
  began: v.exactOptional(v.array(v.object({ id: v.string(), name: v.string() }))),
  /** The id of the condition that a death came of, or of the death that a raising ended. */
  after: words,
  cause: words,
  round: v.exactOptional(Count),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

const DatedSchema = v.object({
  ...EntrySchema.entries,
  card: v.string(),
  /** The same however often its card is corrected. */
  key: v.string(),
  date: v.number(),
  scene: v.string(),
});
export type Dated = v.InferOutput<typeof DatedSchema>;
export type Occasion = Pick<Dated, "card" | "date" | "scene">;

/** How many of each sort are kept in full. */
export const MOST_KEPT = { victories: 60, scars: 40, limbs: 12, falls: 12, lives: 20 };
type Sort = keyof typeof MOST_KEPT;
/** Strikes are kept for so many entries that have been undone, in case they are applied again. */
const MOST_IDLE_STRIKES = 20;

export const StorySchema = v.object({
  /** Oldest first. */
  entries: v.array(DatedSchema),
  /** By sort, how many are now only counted, and the date of the last of them. */
  older: v.record(v.string(), v.object({ count: Count, until: v.number() })),
  /** The keys of those that the GM has struck out. */
  struck: v.array(v.string()),
});
export type Story = v.InferOutput<typeof StorySchema>;

export const NO_STORY: Story = { entries: [], older: {}, struck: [] };

function sortOf({ kind, limb }: Entry): Sort {
  if (kind === "wound") return limb ? "limbs" : "scars";
  return kind === "victory" ? "victories" : kind === "fall" ? "falls" : "lives";
}

function withinBounds(story: Story): Story {
  let { entries, older } = story;
  for (const [sort, most] of Object.entries(MOST_KEPT)) {
    const own = entries.filter((entry) => sortOf(entry) === sort);
    const until = own.at(-most - 1)?.date;
    if (until === undefined) continue;
    const past = own.filter(({ date }) => date <= until);
    const count = (older[sort]?.count ?? 0) + past.filter(({ key }) => !story.struck.includes(key)).length;
    older = { ...older, [sort]: { count, until } };
    entries = entries.filter((entry) => !past.includes(entry));
  }
  const idle = story.struck.filter((key) => !entries.some((entry) => entry.key === key));
  const forgotten = idle.slice(0, -MOST_IDLE_STRIKES);
  return { entries, older, struck: story.struck.filter((key) => !forgotten.includes(key)) };
}

/** The story with these as all of one card's entries. A card keeps its first date and scene, and is never counted twice. */
export function rewritten(story: Story, occasion: Occasion, told: readonly Entry[]): Story {
  const { card, date, scene } = story.entries.find((entry) => entry.card === occasion.card) ?? occasion;
  const fresh = told
    .map((entry, index): Dated => {
      const nth = told.slice(0, index).filter(({ kind }) => kind === entry.kind).length;
      return { ...entry, card, key: `${card} ${entry.kind} ${nth}`, date, scene };
    })
    .filter((entry) => date > (story.older[sortOf(entry)]?.until ?? -Infinity));
  const entries = [...story.entries.filter((entry) => entry.card !== card), ...fresh];
  return withinBounds({
    ...story,
    entries: entries.sort((a, b) => a.date - b.date || a.card.localeCompare(b.card)),
  });
}

export function struckOut(story: Story, key: string, isStruck: boolean): Story {
  return { ...story, struck: [...story.struck.filter((other) => other !== key), ...(isStruck ? [key] : [])] };
}

export function standingIn({ entries, struck }: Story): Dated[] {
  return entries.filter(({ key }) => !struck.includes(key));
}

export function tallyOf(story: Story): number {
  return (story.older["victories"]?.count ?? 0) + standingIn(story).filter(({ kind }) => kind === "victory").length;
}

export function hasBegun({ began = [] }: Entry, id: string | undefined): boolean {
  return began.some((condition) => condition.id === id);
}

export const EndSchema = v.object({
  /** Absent for a death that no card tells of. */
  death: v.optional(DatedSchema),
  blow: v.optional(DatedSchema),
});
export type End = v.InferOutput<typeof EndSchema>;

/** A death, by its condition's id, and the blow that killed: for one who died later, the blow that began it. */
export function endIn(story: Story, id: string): End {
  const entries = standingIn(story);
  const death = entries.find((entry) => entry.kind === "death" && hasBegun(entry, id));
  if (death?.after === undefined) return { death, blow: death };
  const earlier = entries.slice(0, entries.indexOf(death));
  // CON buys a second dying save, and an Undo settles a creature afresh, so its state may not be the one that a blow began.
  const lastFall = earlier.findLast(({ began = [] }) => began.some(({ name }) => name === "dying"));
  const blow = earlier.find((entry) => hasBegun(entry, death.after));
  return { death, blow: blow ?? (death.cause === "dyingSave" || death.cause === "hitPoints" ? lastFall : undefined) };
}
