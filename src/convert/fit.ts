/** Fits a character to one world's rules, so that the sheet that is derived there shows the numbers that it had. */
import * as v from "valibot";
import { baseOf } from "../rules/base/games.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import { abilityModifier } from "../rules/mechanics/ability-scores.ts";
import { armorClass } from "../rules/mechanics/armor-class.ts";
import { grantsOf } from "../rules/mechanics/grants.ts";
import type { Creature } from "../rules/model/creature.ts";
import type { Rules } from "../rules/model/declared.ts";
import { sumOf } from "../rules/model/events.ts";
import { CLASSIC_SAVES } from "../rules/model/saves.ts";
import { ABILITY_SCORES } from "../rules/model/stature.ts";
import { ACTOR_SHEETS, type CharacterData, SPELL_LEVELS } from "../rules/sheets/actors.ts";
import { attainmentOf, burdenOf, characterNumbers, spellSlots } from "../rules/sheets/character.ts";
import { classItemIn } from "../rules/sheets/class-of.ts";
import { creatureOf } from "../rules/sheets/creature-of.ts";
import type { DeepPartial } from "../rules/sheets/fields.ts";
import { furnish, laidOver, type MadeItem, type Shelf } from "./furnish.ts";
import type { NewCharacter, NewItem } from "./model/conversion.ts";
import type { ForeignCharacter } from "./model/foreign.ts";
import { type Fact, type Field, type Remark, Remarks } from "./model/remarks.ts";
import { Stored } from "./model/stored.ts";
import { changed, inHand, isOfClass, withoutWants } from "./outfit.ts";
import type { Say } from "./wording.ts";

export interface Setting {
  readonly rules: Rules;
  readonly shelf: Shelf;
  readonly say: Say;
}

export interface FittedCharacter {
  readonly system: CharacterData;
  readonly items: readonly MadeItem[];
  /** As the sheet will derive it. */
  readonly derived: Creature;
  readonly ac: number;
  readonly facts: readonly Fact[];
  readonly remarks: readonly Remark[];
}

const MOST_CHARMS_TRIED = 20;

type Typed = DeepPartial<CharacterData["typed"]>;

function sheetWith(under: object, over: DeepPartial<CharacterData>): CharacterData {
  return v.parse(ACTOR_SHEETS.character, laidOver(under, over));
}

function derive(rules: Rules, system: CharacterData, items: readonly MadeItem[]): Creature {
  return creatureOf(rules, "", { type: "character", system }, items);
}

function acOf(creature: Creature): number {
  return sumOf(armorClass(RULEBOOK, creature));
}

function differing<Key extends string>(
  keys: readonly Key[],
  own: (key: Key, at: number) => number | null | undefined,
  ours: (key: Key, at: number) => number | undefined,
): Partial<Record<Key, number>> {
  const pairs = keys.map((key, at) => [key, own(key, at) ?? null, ours(key, at)] as const);
  return Object.fromEntries(pairs.filter(([, figure, derived]) => figure !== null && figure !== derived)) as Partial<
    Record<Key, number>
  >;
}

/** Only what differs is typed over, so that the rest goes on rising with the level. */
function typedOver(
  rules: Rules,
  data: CharacterData,
  items: readonly MadeItem[],
  { own, hasKnownClass }: NewCharacter,
  remarks: Remarks,
): Typed {
  const [ours, table] = [characterNumbers(rules, data, items), attainmentOf(rules, data, items)];
  const slotsByClass = spellSlots(rules, data, items);
  // The old sheets hold the class's figure, and leave WIS to the roll.
  const saves = differing(
    CLASSIC_SAVES,
    (save) => own.saves[save],
    (save) => table.saves[save],
  );
  if (own.saves.spells !== null && saves.spells === undefined && ours.saves.spells !== own.saves.spells)
    remarks.add("wisdom", { was: own.saves.spells, now: ours.saves.spells });
  const slots = own.slots.some(Boolean)
    ? differing(
        SPELL_LEVELS,
        (_, at) => own.slots[at],
        (_, at) => slotsByClass[at],
      )
    : {};
  const modifiers = differing(
    ABILITY_SCORES,
    (name) => own.modifiers[name],
    (name) => abilityModifier(rules, data.abilities[name]),
  );
  const attack = differing(
    ["attackBonus"],
    () => own.attackBonus,
    () => ours.attackBonus,
  );
  const { speed } = burdenOf(rules, data, items);
  const pace = own.isSlowedByLoad
    ? {}
    : differing(
        ["speed"],
        () => own.speed,
        () => speed,
      );
  if (own.isSlowedByLoad && speed < (own.speed ?? 0)) remarks.add("slowed", { speed });
  const nextLevel =
    own.nextLevel !== null && own.nextLevel > data.xp && own.nextLevel !== table.nextLevel ? own.nextLevel : null;
  if (hasKnownClass && nextLevel) remarks.keep("nextLevel", String(nextLevel));
  const parts: [Field, object][] = [
    ["attackBonus", attack],
    ["saves", saves],
    ["slots", slots],
    ["modifiers", modifiers],
    ["movement", pace],
  ];
  const fields = parts.flatMap(([field, part]) => (Object.keys(part).length ? field : []));
  if (fields.length) remarks.add("typed", {}, ...fields);
  return { ...attack, ...pace, saves, slots, modifiers, ...(!hasKnownClass && { nextLevel, hitDie: own.hitDie }) };
}

/** A ring is put on only if the old AC shows that it was worn: it may as well be a cursed one, carried in a bag. */
function withCharms(
  items: readonly MadeItem[],
  wearable: ReadonlySet<string>,
  lacks: (items: readonly MadeItem[]) => number,
  remarks: Remarks,
): readonly MadeItem[] {
  let [outfit, gap] = [items, lacks(items)];
  for (const [at, charm] of items.filter(({ id }) => wearable.has(id)).entries()) {
    const tried = outfit.map((item) => (item === charm ? changed(item, { state: "worn" }) : item));
    const left = gap > 0 && at < MOST_CHARMS_TRIED ? lacks(tried) : gap;
    if (left >= 0 && left < gap) [outfit, gap] = [tried, left];
    else remarks.add("stowed", { name: charm.name });
  }
  return outfit;
}

/** Bonuses that its belongings do not account for. As a power they leave AC free to follow its armour. */
function adjustmentOf(own: ForeignCharacter, derived: Creature, say: Say, remarks: Remarks): NewItem | null {
  const { missileAttack = 0, damage = 0, initiative = 0 } = grantsOf(derived);
  const gaps = [
    ["ac", "ac", own.ac === null ? 0 : own.ac - acOf(derived)],
    ["missileBonus", "missileAttack", own.missileBonus && own.missileBonus - missileAttack],
    ["damageBonus", "damage", own.damageBonus && own.damageBonus - damage],
    ["initiative", "initiative", own.initiative && own.initiative - initiative],
  ] as const;
  const open = gaps.filter(([, , gap]) => gap);
  const name = say("Convert.adjustment");
  for (const [field, , gap] of open) remarks.add("adjusted", { name, figure: gap > 0 ? `+${gap}` : gap }, field);
  const grants = Object.fromEntries(open.map(([, grant, gap]) => [grant, gap]));
  const system = { abilities: [{ trigger: "always", effects: [{ type: "grant", grants }] }] };
  return open.length
    ? { type: "power", name, img: "", text: say("Convert.adjustmentText"), facts: [], shipped: null, system }
    : null;
}

export function fitCharacter(
  character: NewCharacter,
  news: readonly NewItem[],
  { rules, shelf, say }: Setting,
): FittedCharacter {
  const { own } = character;
  const remarks = new Remarks();
  const all = news.map((item, at) => ({ item, made: furnish(item, String(at), shelf, say) }));
  const classes = all.map(({ made }) => made).filter(({ type }) => type === "class");
  const ofClass = classItemIn(classes)?.system;
  const isUsualSpeed = !own.isSlowedByLoad || own.speed === baseOf(rules).usualSpeed;
  const plain = sheetWith(
    { class: ofClass?.basis, size: ofClass?.size, speed: isUsualSpeed ? null : own.speed },
    character.system,
  );
  const kept = all.filter(({ item }) => !isOfClass(item, rules, plain, classes));
  const wearable = new Set<string>();
  for (const { item, made } of kept) {
    const ours = new Stored(item.shipped && shelf(item.shipped)?.system);
    const isCharm = ours.text("state") === "worn" && ours.list("abilities").length > 0;
    if (made.type === "gear" && isCharm && made.system.state !== "worn") wearable.add(made.id);
    if (ours.number("charges") && item.system.charges === undefined)
      remarks.add("charges", { name: made.name, count: ours.text("charges") });
  }
  const carried = withoutWants(inHand(kept.map(({ made }) => made)), remarks);
  const system = sheetWith(plain, { typed: typedOver(rules, plain, carried, character, remarks) });
  const worn = withCharms(carried, wearable, (items) => (own.ac ?? 0) - acOf(derive(rules, system, items)), remarks);
  const adjustment = adjustmentOf(own, derive(rules, system, worn), say, remarks);
  const items = adjustment ? [...worn, furnish(adjustment, String(all.length), shelf, say)] : worn;
  const derived = derive(rules, system, items);
  return { system, items, derived, ac: acOf(derived), facts: remarks.facts, remarks: remarks.all };
}
