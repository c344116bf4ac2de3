import * as v from "valibot";
import { convertActor } from "../../src/convert/actor.ts";
import { fitCharacter } from "../../src/convert/fit.ts";
import { Stored } from "../../src/convert/model/stored.ts";
import { factsText, remarkTexts } from "../../src/convert/wording.ts";
import { DEFAULT_RULES } from "../../src/rules/game/settings.ts";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { creatureOf } from "../../src/rules/sheets/creature-of.ts";
import { ITEM_SHEETS } from "../../src/rules/sheets/items.ts";
import { inEnglish } from "../../tools/cli/convert-report.ts";

function conversionOf(actor) {
  const conversion = convertActor(new Stored(actor));
  if ("code" in conversion) throw new Error(conversion.code);
  return conversion;
}

/** With the sheet that our rules derive from the result. */
export function converted(actor, shelf = () => undefined, rules = DEFAULT_RULES) {
  const conversion = conversionOf(actor);
  const { creature } = conversion;
  const told = (more = []) => ({
    said: remarkTexts(inEnglish, [...conversion.remarks, ...more]),
    kept: factsText(inEnglish, conversion.facts),
  });
  if (creature.type === "character") {
    const fitted = fitCharacter(creature, conversion.items, { rules, shelf, say: inEnglish });
    return {
      ...conversion,
      ...fitted,
      ...told(fitted.remarks),
      named: (name) => fitted.items.find((item) => item.name === name)?.system,
    };
  }
  const system = v.parse(ACTOR_SHEETS.monster, creature.monster.system);
  const weapons = creature.monster.attacks.map(({ name, system: own }) => ({
    id: name,
    type: "weapon",
    system: v.parse(ITEM_SHEETS.weapon, own),
  }));
  const derived = creatureOf(rules, "it", { type: "monster", system }, weapons);
  const attacks = derived.items.map(({ id, routine, blows, damage, listedBonus }) =>
    `${routine}: ${blows} ${id} +${listedBonus} ${damage}`.trim(),
  );
  return {
    ...conversion,
    system,
    derived,
    attacks,
    powers: creature.monster.powers,
    ...told(),
    named: (name) => weapons.find(({ id }) => id === name)?.system,
  };
}
