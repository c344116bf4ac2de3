import type { Id } from "../../engine/values.ts";
import type { Creature } from "../model/creature.ts";
import { type Carried, isCarried, isInHand, type Item } from "../model/item.ts";
import { hasFalseArm, isFalseArm } from "./false-limbs.ts";
import { type Limb, LIMBS, lostLimbs, usesLimb } from "./hands.ts";

/** What is kept when there is not room for everything, and nothing was taken up last. */
const PRECEDENCE = ["weapon", "shield", "armor", "gear"];

/** A monster has all of its weapons at the ready, whatever its hands. */
function takesAHand({ profile: { rank } }: Creature, item: Carried): boolean {
  return isInHand(item) && (item.type !== "weapon" || rank === "pc");
}

function isSuitWorn({ type, state }: Carried): boolean {
  return type === "armor" && state === "worn";
}

/** A weapon needs the hands of its grip. Anything else goes in whichever is free. */
function limbsOf(item: Carried): Limb[] {
  return item.type === "weapon" ? LIMBS.filter((limb) => usesLimb(item, limb)) : [];
}

function fitsAlone(item: Carried): boolean {
  return (item.type === "weapon" || item.type === "armor") && !isFalseArm(item);
}

function hasRoomFor(item: Carried, borne: readonly Carried[], arms: number): boolean {
  if ((item.type === "armor" || item.type === "shield") && borne.some(({ type }) => type === item.type)) return false;
  const held = [...borne, item].filter(isInHand);
  const gripped = held.flatMap(limbsOf);
  const loose = held.filter(({ type }) => type !== "weapon").length;
  return new Set(gripped).size === gripped.length && gripped.length + loose <= arms;
}

/**
 * The one rule for what a body bears: a thing in each hand or a weapon in both, one shield and one suit of armour.
 * The items in `newest` keep their place before any other. What has no room is stowed, and a lost arm's weapon falls.
 * A false arm takes a stump, and bears the shield.
 */
export function fitted(creature: Creature, newest: readonly Id[] = []): readonly Item[] {
  const inUse = creature.items.filter(isCarried).filter((item) => takesAHand(creature, item) || isSuitWorn(item));
  const lost = lostLimbs(creature, "armLost");
  if (inUse.length < 2 && !lost.length && inUse.every(fitsAlone)) return creature.items;
  const placeOf = ({ id, type }: Carried): number => (newest.includes(id) ? -10 : 0) + PRECEDENCE.indexOf(type);
  inUse.sort((a, b) => placeOf(a) - placeOf(b));
  const strapped = lost.length && hasFalseArm(creature) ? inUse.find(({ type }) => type === "shield") : undefined;
  const changed = new Map<Item, Carried>();
  const borne: Carried[] = [];
  const stumps = [...lost];
  for (const item of inUse) {
    if (isFalseArm(item)) {
      if (!stumps.pop()) changed.set(item, { ...item, state: "stowed" });
    } else if (item === strapped) {
      const grip = lost.includes("off") ? "offHand" : "primary";
      if (grip !== item.grip) changed.set(item, { ...item, grip });
    } else if (strapped && item.type === "shield") changed.set(item, { ...item, state: "stowed" });
    else if (limbsOf(item).some((limb) => lost.includes(limb))) changed.set(item, { ...item, state: "dropped" });
    else if (hasRoomFor(item, borne, LIMBS.length - lost.length)) borne.push(item);
    else changed.set(item, { ...item, state: "stowed" });
  }

  const free = LIMBS.filter((limb) => ![...lost, ...borne.flatMap(limbsOf)].includes(limb));
  for (const item of ["shield", "gear"].flatMap((kind) => borne.filter(({ type }) => type === kind))) {
    const grip = free.pop() === "primary" ? "primary" : "offHand";
    if (grip !== item.grip) changed.set(item, { ...item, grip });
  }
  return changed.size ? creature.items.map((item) => changed.get(item) ?? item) : creature.items;
}

/** The items that `fitted` has put away or let fall. */
export function displaced(before: readonly Item[], after: readonly Item[]): Carried[] {
  if (after === before) return [];
  const states = before.filter(isCarried).map(({ state }) => state);
  return after.filter(isCarried).filter(({ state }, index) => state !== states[index]);
}

/** How an item reaches a new owner: in use as it was, if nothing need make way for it, and otherwise stowed. */
export function stateOnArrival(owner: Creature, item: Carried): Carried["state"] {
  if (item.state === "broken") return item.state;
  if (owner.profile.isParty) return "stowed";
  if (item.type === "weapon" && owner.profile.rank !== "pc") return "held";
  const items = [...owner.items, item];
  return item.state === "dropped" || displaced(items, fitted({ ...owner, items })).length ? "stowed" : item.state;
}
