import { t } from "../../../foundry/core/i18n.ts";
import { setting } from "../../../foundry/core/settings.ts";
import { baseOf } from "../../../rules/base/games.ts";
import { RULEBOOK } from "../../../rules/game/rulebook.ts";
import { armorClass } from "../../../rules/mechanics/armor-class.ts";
import { saveConditions } from "../../../rules/mechanics/saves.ts";
import type { Creature } from "../../../rules/model/creature.ts";
import { sumOf } from "../../../rules/model/events.ts";
import type { SaveView, VitalsView } from "../../contexts/creature.ts";
import type { FieldView } from "../../contexts/sheet-controls.ts";
import { acText, signed, typedAc } from "../../format/numbers.ts";
import type { Subject } from "./subject.ts";

export function percentOf(part: number, whole: number): number {
  return whole > 0 ? Math.round(100 * Math.max(0, Math.min(1, part / whole))) : 0;
}

export function acOf(creature: Creature, touch = false): number {
  return sumOf(armorClass(RULEBOOK, creature, null, touch));
}

/** An AC as bare numbers: "5 [14]". */
export function acFigure(ascending: number): string {
  return `${typedAc(ascending)}${setting("acDisplay").startsWith("both") ? ` [${ascending}]` : ""}`;
}

/** Null where AC ascends. */
export function thac0Of({ profile: { attackBonus } }: Creature): number | null {
  return setting("acDisplay") === "ascending" ? null : typedAc(attackBonus);
}

/** The attack bonus and, where AC descends, the same number as a THAC0. Either can be typed. */
export function attackFields({ creature, field }: Subject): FieldView[] {
  const { attackBonus } = creature.profile;
  const bonus = field("typed.attackBonus", { placeholder: signed(attackBonus) });
  const thac0 = { label: t("Sheet.figure.thac0"), entry: "thac0", ac: true, placeholder: attackBonus };
  return thac0Of(creature) === null ? [bonus] : [field("typed.attackBonus", thac0), bonus];
}

/** Hit points and AC. A monster's AC is typed, so what conditions make of it is noted beside it. */
export function vitalsView({ creature, sheet, field }: Subject): VitalsView {
  const { hp, maxHp } = creature;
  const percent = percentOf(hp, maxHp);
  const now = acOf(creature);
  const isTyped = sheet.type === "monster";
  const shown = isTyped ? creature.profile.ac : now;
  return {
    hp: field("hp.value", { label: t("Sheet.hitPoints") }),
    max: field("hp.max", { label: t("Sheet.mostHitPoints") }),
    percent,
    tone: percent > 50 ? "good" : percent > 25 ? "warning" : "bad",
    ac: {
      field: isTyped && field("ac", { ac: true }),
      figure: typedAc(shown),
      ascending: setting("acDisplay").startsWith("both") ? `[${shown}]` : "",
      note: isTyped && now !== shown && t("Sheet.now", { ac: acText(now) }),
    },
  };
}

/** The saves of the world's base game. A figure counts the creature's conditions, and a field does not. */
export function saveViews({ rules, creature, field }: Subject): SaveView[] {
  const { saves, usesDcs } = baseOf(rules);
  const bonus = sumOf(saveConditions(RULEBOOK, creature));
  return saves.map((name) => {
    const label = t(`Save.${name}`);
    const own = creature.profile.saves[name];
    const placeholder = usesDcs ? signed(own) : String(own);
    // A classic save is a number to reach, so a bonus lowers it.
    const figure = usesDcs ? signed(own + bonus) : String(own - bonus);
    return { name, label, figure, field: field(`typed.saves.${name}`, { label, placeholder }) };
  });
}
