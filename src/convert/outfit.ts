/** What a character arrives holding, and what it needs no item for. */
import type { Rules } from "../rules/model/declared.ts";
import type { CharacterData } from "../rules/sheets/actors.ts";
import { classSkillsOf } from "../rules/sheets/character.ts";
import { wordsOf } from "../rules/sheets/fields.ts";
import type { MadeItem } from "./furnish.ts";
import { isSameName } from "./known.ts";
import type { NewItem } from "./model/conversion.ts";
import type { Remarks } from "./model/remarks.ts";

export function changed(item: MadeItem, fields: object): MadeItem {
  return { ...item, system: { ...item.system, ...fields } } as MadeItem;
}

function isInUse({ system }: MadeItem): boolean {
  return "state" in system && (system.state === "held" || system.state === "worn");
}

/** The old sheets let everything be equipped at once. The first suit and shield stay, and the first weapon that there are hands for. */
export function inHand(items: readonly MadeItem[]): MadeItem[] {
  const used = items.filter(isInUse);
  const shield = used.find(({ type, system }) => type === "armor" && system.kind === "shield");
  const suit = used.find(({ type, system }) => type === "armor" && system.kind !== "shield");
  const weapons = used
    .filter((item) => item.type === "weapon")
    .filter(({ system }) => !shield || system.grip !== "twoHanded");
  const weapon = weapons.find(({ system }) => system.kind === "melee") ?? weapons[0];
  return items.map((item) => {
    const isSpare = (item.type === "weapon" || item.type === "armor") && ![shield, suit, weapon].includes(item);
    return isSpare ? changed(item, { state: "stowed" }) : item;
  });
}

/** The old systems counted no arrows, so a bow with none that we know of must still shoot. */
export function withoutWants(items: readonly MadeItem[], remarks: Remarks): MadeItem[] {
  const stocks = new Set(items.flatMap(({ type, system }) => (type === "gear" ? wordsOf(system.ammunition) : [])));
  return items.map((item) => {
    if (item.type !== "weapon" || wordsOf(item.system.ammunition).every((kind) => stocks.has(kind))) return item;
    remarks.add("noAmmunition", { name: item.name });
    return changed(item, { ammunition: "" });
  });
}

/** Whether its class has this skill, at the same chance or with none typed. It then rises with the level. */
export function isOfClass(
  { classSkills = [], system }: NewItem,
  rules: Rules,
  data: CharacterData,
  classes: readonly MadeItem[],
): boolean {
  const skills = classSkills.length ? classSkillsOf(rules, data, classes) : [];
  const has = (wanted: string): boolean =>
    skills.some(
      ({ name, kind, value }) =>
        isSameName(name, wanted) && (system.value ?? value) === value && (system.kind ?? kind) === kind,
    );
  return classSkills.length > 0 && classSkills.every(has);
}
