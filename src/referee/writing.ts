/** Makes an action's changes, and reads back what the world really took. */
import { type Change, conditionOf, inverseOf, itemValue, type OwnerChange } from "../engine/changes.ts";
import type { Id } from "../engine/values.ts";
import { stands } from "../rules/game/resolve.ts";
import { type Creature, STATE_FIELDS } from "../rules/model/creature.ts";
import type { Miss } from "./card.ts";
import type { Walk, World } from "./host.ts";

type Writer = Pick<World, "creature" | "write">;
export type Fact = Exclude<Change, OwnerChange>;

export interface Written {
  /** Each with the value that it really left. */
  readonly made: readonly Change[];
  readonly missed: readonly Miss[];
  /** A part of a bargain was missed, so the rest has been put back. */
  readonly isVoid?: boolean;
}

/** No world stores it: only a scenario reports it. */
export function isStored(change: Change): boolean {
  return change.of !== "creature" || change.field !== "spellsExpended";
}

/** Hit points, coins and the like, from which a creature's other changes follow. */
function isCause(change: Change): boolean {
  return change.of === "creature" && (change.field === "affairs" || STATE_FIELDS[change.field].kind !== "value");
}

/** The change with one of its sides as the creature has it now. */
export function asFound(change: Fact, creature: Creature, side: "before" | "after"): Fact {
  if (change.of === "condition") return { ...change, [side]: conditionOf(creature, change.id) };
  if (change.of === "creature") return { ...change, [side]: creature[change.field] };
  const item = creature.items.find(({ id }) => id === change.item);
  if (change.of === "goods") return { ...change, [side]: item ? (change.after ?? change.before) : null };
  return { ...change, [side]: item ? itemValue(item, change.field) : null };
}

function readOnce(world: Writer): (id: Id) => Creature | null {
  const read = new Map<Id, Creature | null>();
  return (id) => {
    if (!read.has(id)) read.set(id, world.creature(id));
    return read.get(id) ?? null;
  };
}

function hasChangedHands({ to, becomes, share }: OwnerChange, read: (id: Id) => Creature | null): boolean {
  const received = read(to)?.items.find(({ id }) => id === becomes);
  return received !== undefined && (received.quantity ?? 1) >= (share ? (share.has ?? 0) + share.count : 0);
}

/** Touches only values still equal to before, so it is safe to run again after an interruption. */
async function writeTogether(world: Writer, changes: readonly Change[], walk?: Walk): Promise<Written> {
  const before = readOnce(world);
  const due = changes.filter((change) => {
    const creature = before(change.on);
    return creature !== null && (change.of === "owner" || stands(change, creature, "before"));
  });
  if (due.length) await world.write(due, walk);

  const after = readOnce(world);
  const made: Change[] = [];
  const missed: Miss[] = [];
  for (const change of changes) {
    const { on } = change;
    const creature = after(on);
    if (!creature) missed.push({ on, why: "gone" });
    else if (change.of === "owner" ? hasChangedHands(change, after) : stands(change, creature, "after"))
      made.push(change);
    else if (change.of === "owner" || !due.includes(change) || stands(change, creature, "before"))
      missed.push({ on, why: "refused", change });
    else {
      made.push(asFound(change, creature, "after"));
      if (isCause(change)) missed.push({ on, why: "altered" });
    }
  }
  return { made, missed };
}

/** A creature whose hit points were not written as asked gets nothing else, so that nobody dies of a vetoed blow. */
async function writeInOrder(world: Writer, changes: readonly Change[], walk?: Walk): Promise<Written> {
  const stored = changes.filter(isStored);
  const causes = await writeTogether(world, stored.filter(isCause));
  const stopped = new Map<Id, Miss>();
  const isANote = ({ change }: Miss): boolean =>
    change?.of === "creature" && STATE_FIELDS[change.field].kind === "note";
  for (const { on, why } of causes.missed.filter((miss) => !isANote(miss)))
    stopped.set(on, { on, why: causes.made.some((change) => change.on === on) ? "altered" : why });
  const rest = await writeTogether(
    world,
    stored.filter((change) => !isCause(change) && !stopped.has(change.on)),
    walk,
  );
  for (const miss of rest.missed) if (!miss.change) stopped.set(miss.on, miss);
  return {
    made: [...causes.made, ...rest.made],
    missed: [
      ...stopped.values(),
      ...causes.missed.filter((miss) => isANote(miss) && !stopped.has(miss.on)),
      ...rest.missed.filter(({ change }) => change),
    ],
  };
}

function isOfABargain(change: Change): boolean {
  return change.of === "goods" || (change.of === "creature" && change.field === "affairs");
}

/** Half a bargain would make coins or lose them, so it is written whole or not at all. */
export async function writeOut(world: Writer, changes: readonly Change[], walk?: Walk): Promise<Written> {
  const { made, missed } = await writeInOrder(world, changes, walk);
  if (!missed.length || !changes.some(isOfABargain)) return { made, missed };
  const back = await writeTogether(world, made.map(inverseOf).reverse());
  return { made: [], missed: [...missed, ...back.missed], isVoid: true };
}
