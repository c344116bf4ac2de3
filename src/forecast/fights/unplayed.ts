/** What a forecast leaves out. It asks the same kits that the tactics choose from, so the two cannot disagree. */
import { isConditionName, ruleOf } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { standingOf } from "../../rules/abilities/standing.ts";
import { abilityIn } from "../../rules/abilities/ability-in.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { isWeapon } from "../../rules/mechanics/hands.ts";
import { type Ability, type EffectOf, effectsOf } from "../../rules/model/ability.ts";
import { isCarried, type Item, type Weapon } from "../../rules/model/item.ts";
import { gainsByCharge } from "./arms.ts";
import type { Encounter, Member } from "./encounter.ts";
import { type Kit, likingFor } from "./kit.ts";
import { obstacleTo, type Power } from "./powers.ts";
import { Scene } from "./scene.ts";

export const UNPLAYED_REASONS = [
  /** It is only words: the rules do nothing with it. */
  "described",
  /** Tried among these creatures, it changes nothing that the forecast counts. */
  "noUse",
  /** It would only keep a foe from moving, and nobody here steps away. */
  "rooting",
  /** It is used at will, so a limit that is only in its words is not kept. */
  "limit",
  /** It would get up again, but its side has lost once all of it is down. */
  "rising",
  /** The GM says whom it takes, or it only follows from a casting. */
  "forTheGm",
  /** None is left, or it is broken or not worn. */
  "notReady",
  /** Only Foundry can roll its dice. */
  "formula",
  /** A missile or a charge, when the sides start together. */
  "noDistance",
  /** Turning with the Turn Undead packet off, when the GM reads it from a table. */
  "turningTable",
  "surprise",
  "backstab",
  "maneuver",
] as const;
type Reason = (typeof UNPLAYED_REASONS)[number];

/** Something that one kind of creature has and never uses, or not to the full. The member is the first of that kind. */
export interface Unplayed extends Member {
  /** Null for what belongs to no item, which the reason then names. */
  readonly item: Id | null;
  /** The name of one ability, when the rest of the item is played or has another reason. */
  readonly ability?: string;
  readonly reason: Reason;
}

/** One kind of creature, among the others. */
interface Company {
  readonly kit: Kit;
  readonly friends: readonly Kit[];
  readonly foes: readonly Kit[];
  readonly startsApart: boolean;
}

/** A remedy is always at hand for when it is needed. */
function isOfUse(power: Power, { kit, friends, foes }: Company): boolean {
  if (power.mayMend) return true;
  return foes.some(
    (foe) =>
      kit.harm(power, foe, 1) > 0 ||
      kit.harm(power, foe, 2) > 0 ||
      friends.some((friend) => kit.aid(power, friend, foe) > 0),
  );
}

function roots({ condition }: EffectOf<"condition">): boolean {
  return isConditionName(RULEBOOK, condition) && String(ruleOf(RULEBOOK, condition).forbids) === "move";
}

function reasonForPower(power: Power, ability: Ability, company: Company): Reason | null {
  if (!isOfUse(power, company)) return effectsOf(ability, "condition").some(roots) ? "rooting" : "noUse";
  return power.isCostly || power.onceEach ? null : "limit";
}

function reasonForAbility(company: Company, item: Item, ability: Ability, nth: number): Reason | null {
  const { creature, powers } = company.kit;
  // No rule of combat turns on light, so nothing is lost by leaving a torch in the pack.
  if (ability.effects.length && ability.effects.every(({ type }) => type === "light")) return null;
  if (ability.trigger === "use") {
    const power = powers.find(({ source }) => source?.item.id === item.id && source.nth === nth);
    if (power) return reasonForPower(power, ability, company);
    return obstacleTo(creature, item, abilityIn(item, nth) ?? ability);
  }
  if (!ability.effects.length) return "described";
  if (ability.trigger === "hit") return isWeapon(item) ? null : "noUse";
  if (effectsOf(ability, "bane").length) return null;
  const gives = (from: Item): boolean => {
    const { grants, regeneration, reflexes } = standingOf([{ ...from, abilities: [ability] }]);
    return (grants ?? regeneration ?? reflexes[0]) !== undefined;
  };
  if (!gives({ type: "power", id: item.id, quantity: 1, prepared: 0, abilities: [] })) return "noUse";
  if (!gives(item)) return "notReady";
  if (effectsOf(ability, "regenerate").some(({ rises }) => rises)) return "rising";
  const isForSurprise = ({ grants }: EffectOf<"grant">): boolean =>
    (grants.surprises ?? grants.surprisedOn) !== undefined;
  return effectsOf(ability, "grant").some(isForSurprise) ? "surprise" : null;
}

function reasonForWeapon({ kit, foes, startsApart }: Company, weapon: Weapon): Reason | null {
  const arms = kit.arms.find(({ weapons }) => weapons.includes(weapon));
  if (!arms) return "notReady";
  const lists = foes
    .map((foe) => kit.against(foe))
    .flatMap(({ canHarm, choices }) => (canHarm && choices.some((each) => each.arms === arms) ? [choices] : []));
  if (!lists.length) return "noUse";
  if (startsApart) return null;
  const isEverFirst = lists.some((list) => {
    const likings = list.map((each) => likingFor(each, each.arms.beginsInHand, kit.creature));
    return list[likings.indexOf(Math.max(...likings))]?.arms === arms;
  });
  return gainsByCharge(weapon) || (arms.isRanged && !isEverFirst) ? "noDistance" : null;
}

function unplayedOfItem(company: Company, item: Item): Omit<Unplayed, keyof Member>[] {
  const parts = item.abilities.map((ability, nth) => ({
    name: ability.name,
    reason: reasonForAbility(company, item, ability, nth),
  }));
  if (isWeapon(item)) parts.unshift({ name: undefined, reason: reasonForWeapon(company, item) });
  else if (!parts.length && !isCarried(item)) parts.push({ name: undefined, reason: "described" });
  const isAllOne = parts.every(({ reason }) => reason === parts[0]?.reason);
  return (isAllOne ? parts.slice(0, 1) : parts).flatMap(({ name, reason }) =>
    reason ? { item: item.id, ...(!isAllOne && name && { ability: name }), reason } : [],
  );
}

/** What it has by its nature or its class. Turning matters only against the undead. */
function reasonsOfCreature({ kit, foes }: Company): Reason[] {
  const { traits, turningLevel } = kit.creature.profile;
  const facesUndead = turningLevel > 0 && foes.some(({ creature }) => creature.profile.undead);
  const reasons: Partial<Record<Reason, boolean>> = {
    turningTable: facesUndead && kit.powers.every(({ source }) => source),
    backstab: traits.includes("backstab"),
    maneuver: traits.some((trait) => trait.startsWith("improved") && trait !== "improvedUnarmedStrike"),
  };
  return UNPLAYED_REASONS.filter((reason) => reasons[reason]);
}

export function unplayedIn(encounter: Encounter): Unplayed[] {
  const { roll, ground } = new Scene(encounter);
  return roll.kits.flatMap((kit) => {
    const isFriend = ({ member }: Kit): boolean => member.side === kit.member.side;
    const [friends, foes] = [roll.kits.filter(isFriend), roll.kits.filter((other) => !isFriend(other))];
    const company = { kit, friends, foes, startsApart: ground.isOpen };
    return [
      ...kit.creature.items.flatMap((item) => unplayedOfItem(company, item)),
      ...reasonsOfCreature(company).map((reason) => ({ item: null, reason })),
    ].map((each) => ({ ...kit.member, ...each }));
  });
}
