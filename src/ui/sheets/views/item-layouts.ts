/** Which fields each type of item has on its sheet, and how they are grouped. */
import { t } from "../../../foundry/core/i18n.ts";
import { worldRules } from "../../../foundry/core/world-rules.ts";
import { CLASS_NAMES } from "../../../rules/base/classes.ts";
import { isDisenchanted } from "../../../rules/mechanics/enchantment.ts";
import { WEAPON_DAMAGE_TYPES } from "../../../rules/model/defences.ts";
import { CHECK_KINDS } from "../../../rules/model/intent.ts";
import { GRIPS, ITEM_STATES, WEAPON_KINDS, WEAPON_TRAITS } from "../../../rules/model/item.ts";
import { TRAITS } from "../../../rules/model/profile.ts";
import { ABILITY_SCORES, SIZES } from "../../../rules/model/stature.ts";
import { readCritical } from "../../../rules/packets/criticals.ts";
import { toughness } from "../../../rules/packets/maneuvers/sunder.ts";
import { topLevelOf } from "../../../rules/sheets/class-of.ts";
import { isFlask } from "../../../rules/sheets/item-of.ts";
import {
  ARMOR_KINDS,
  BUILD_NAMES,
  CASTERS,
  CLASS_ARMOUR,
  CLASS_WEAPONS,
  type ItemData,
  type ItemSheet,
  PRIME_NEEDS,
  SKILL_USES,
} from "../../../rules/sheets/items.ts";
import type { FieldGroup, FieldView } from "../../contexts/sheet-controls.ts";
import { choices, fieldGroup, type FieldMaker, formulaProblem } from "./fields.ts";
import { noteOf } from "./rows.ts";

interface Layout {
  readonly groups: readonly FieldGroup[];
  /** Seldom needed, so folded away. */
  readonly folded?: readonly FieldGroup[];
}

function goods(field: FieldMaker): FieldView[] {
  return [field("quantity"), field("weight"), field("cost")];
}

function carriedGroup(field: FieldMaker): FieldGroup {
  return fieldGroup("carried", [field("state", choices("state", ITEM_STATES)), ...goods(field)]);
}

function toughnessGroup(field: FieldMaker, { build, plus }: ItemData<"weapon" | "armor" | "gear">): FieldGroup {
  const { hardness, hp } = toughness(build, plus);
  return fieldGroup("toughness", [
    field("build", { ...choices("build", BUILD_NAMES), span: "two" }),
    field("size", { ...choices("size", SIZES), span: "two" }),
    field("hardness", { placeholder: hardness }),
    field("hp", { placeholder: hp }),
    field("wear"),
  ]);
}

function weaponLayout(field: FieldMaker, data: ItemData<"weapon">, level: number): Layout {
  const isRanged = data.kind === "thrown" || data.kind === "missile" || data.traits.throwable;
  const attack = fieldGroup(
    "attack",
    [
      field("damage", { span: "two", problem: formulaProblem(data.damage, level) }),
      field("damageType", choices("damageType", WEAPON_DAMAGE_TYPES)),
      field("critical", { problem: readCritical(data.critical) ? null : t("Sheet.problem.critical") }),
      field("kind", choices("weaponKind", WEAPON_KINDS)),
      data.kind !== "natural" && !isFlask(data) && field("grip", { ...choices("grip", GRIPS), span: "two" }),
      field("plus"),
      data.plusLost > 0 && field("plusLost"),
      ...(isRanged ? ["range.short", "range.medium", "range.long", "ammunition"].map((path) => field(path)) : []),
    ],
    noteOf(
      data.asListed && data.plus !== 0 && t("Sheet.hint.listedPlus"),
      isDisenchanted(data) && t("Sheet.hint.disenchanted"),
      data.kind === "thrown" && t(isFlask(data) ? "Sheet.hint.flask" : "Sheet.hint.thrown"),
    ),
  );
  const qualities = fieldGroup(
    "qualities",
    WEAPON_TRAITS.map((trait) => field(`traits.${trait}`, { label: t(`Sheet.quality.${trait}`) })),
  );
  const listed = [
    field("asListed"),
    data.asListed && field("bonus", { placeholder: t("Sheet.usual") }),
    field("routine"),
    field("blows"),
    field("reminder", { span: "all" }),
  ];
  return {
    groups: [attack, qualities, ...(data.kind === "natural" ? [] : [carriedGroup(field)])],
    folded: [fieldGroup("listed", listed, t("Sheet.hint.listed")), toughnessGroup(field, data)],
  };
}

function armorLayout(field: FieldMaker, data: ItemData<"armor">): Layout {
  const protection = [
    field("kind", choices("armorKind", ARMOR_KINDS)),
    field(`ac.${worldRules().base}`, { label: t("Sheet.field.acBonus") }),
    field("plus"),
    data.kind === "shield" && field("attached"),
  ];
  return { groups: [fieldGroup("protection", protection), carriedGroup(field)], folded: [toughnessGroup(field, data)] };
}

function classLayout(field: FieldMaker, data: ItemData<"class">): Layout {
  const score = (path: string, none: readonly ""[] = [""]): FieldView =>
    field(path, {
      options: [...none, ...ABILITY_SCORES].map((value) => ({
        value,
        label: t(value ? `Sheet.abbreviation.${value}` : "Sheet.nothing"),
      })),
    });
  const calling = [
    score("prime.first"),
    data.prime.first !== "" && score("prime.second"),
    data.prime.first !== "" && data.prime.second !== "" && field("prime.needs", choices("needs", PRIME_NEEDS)),
    field("topLevel", { placeholder: topLevelOf(worldRules(), { ...data, topLevel: null }) }),
    field("caster", choices("class", ["", ...CASTERS])),
    data.caster !== "" && score("castsBy", []),
    field("backstab"),
  ];
  const usage = [
    field("basis", choices("class", CLASS_NAMES)),
    field("armour", choices("armour", CLASS_ARMOUR)),
    field("weapons", choices("weapons", CLASS_WEAPONS)),
    field("size", choices("size", SIZES)),
  ];
  const least = ABILITY_SCORES.map((ability) => {
    const view = field(`least.${ability}`, { placeholder: t("Class.anyScore") });
    return { ...view, value: data.least[ability] || null };
  });
  return {
    groups: [fieldGroup("calling", calling), fieldGroup("least", least)],
    folded: [fieldGroup("usage", usage, t("Class.usageHint"))],
  };
}

export function layoutOf({ type, system }: ItemSheet, field: FieldMaker, level: number): Layout {
  switch (type) {
    case "weapon":
      return weaponLayout(field, system, level);
    case "armor":
      return armorLayout(field, system);
    case "gear": {
      const ammunition = fieldGroup("ammunition", [field("ammunition", { span: "two" })], t("Sheet.hint.ammunition"));
      const sale = fieldGroup("sale", [field("valuable", { span: "all" })]);
      return { groups: [carriedGroup(field)], folded: [ammunition, sale, toughnessGroup(field, system)] };
    }
    case "potion":
      return { groups: [fieldGroup("carried", goods(field))] };
    case "spell": {
      const casting = fieldGroup("casting", [
        field("caster", choices("class", CASTERS)),
        field("level"),
        field("prepared"),
        field("quantity", { label: t("Sheet.field.left") }),
        field("range", { span: "all" }),
      ]);
      return { groups: [casting] };
    }
    case "class":
      return classLayout(field, system);
    case "power":
      return { groups: [] };
    case "skill": {
      const kind = field("kind", { ...choices("check", CHECK_KINDS), span: "two" });
      return {
        groups: [
          fieldGroup("roll", [
            kind,
            field("value", system.kind === "d20" ? {} : { entry: "chance" }),
            field("use", choices("use", SKILL_USES)),
          ]),
        ],
      };
    }
    case "trait":
      return { groups: [fieldGroup("rule", [field("trait", { ...choices("trait", ["", ...TRAITS]), span: "all" })])] };
  }
}
