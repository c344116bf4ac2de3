import { t } from "../../../foundry/core/i18n.ts";
import { GRIPS, isCarried } from "../../../rules/model/item.ts";
import { hasTypedAc } from "../../../rules/sheets/creature-of.ts";
import { isFlask } from "../../../rules/sheets/item-of.ts";
import type { ItemData, ItemType } from "../../../rules/sheets/items.ts";
import type { ButtonView, FieldView, ListView, RowView } from "../../contexts/sheet-controls.ts";
import { signed } from "../../format/numbers.ts";
import { effectNote } from "./effect.ts";
import { choices, fieldsOf } from "./fields.ts";
import {
  addButton,
  giveButtons,
  handlingButton,
  handlingButtons,
  noteOf,
  present,
  rowOf,
  stateBadge,
  wearNote,
} from "./rows.ts";
import { type Owned, ownedOf, type Subject } from "./subject.ts";

const LONGEST_LABEL = 200;

function rowField({ system, name }: Owned, path: string, word = path): FieldView {
  const label = t(`Sheet.field.${word}`);
  return fieldsOf(system, true)(path, { label, spoken: t("Sheet.about", { label, name }) });
}

function weightNote({ weight, quantity }: { weight: number; quantity: number }): string {
  return weight ? t("Sheet.pounds", { pounds: Math.round(weight * quantity * 10) / 10 }) : "";
}

function powerNote({ creature }: Subject, { id }: Owned): string {
  const power = creature.items.find((item) => item.id === id);
  return power && !isCarried(power) ? noteOf(...power.abilities.map(effectNote)) : "";
}

function armorNote({ rules, sheet }: Subject, { system }: Owned<"armor">): string {
  const bonus = system.ac[rules.base] + system.plus;
  return t(hasTypedAc(sheet) ? "Sheet.acIsTyped" : "Sheet.acBonus", { bonus });
}

function carriedRow(subject: Subject, item: Owned<"weapon" | "armor" | "gear">): RowView {
  const { creature, rules } = subject;
  const carried = creature.items.filter(isCarried).find(({ id }) => id === item.id);
  if (!carried || (carried.type === "weapon" && carried.kind === "natural")) return rowOf(item, {});
  const { state } = carried;
  const isArms = item.type !== "gear";
  const isStack = item.type === "weapon" && isFlask(item.system);
  const canLoseAPlus = game.user.isGM && item.type === "weapon" && rules.fumbles;
  return rowOf(item, {
    badge: isArms || state !== "stowed" ? stateBadge(carried) : null,
    note: noteOf(
      item.type === "armor" && armorNote(subject, item),
      item.type === "weapon" &&
        !isStack &&
        item.system.quantity !== 1 &&
        t("Sheet.left", { count: item.system.quantity }),
      weightNote(item.system),
      wearNote(carried),
    ),
    fields: present(
      item.type === "weapon" &&
        !isFlask(item.system) && { ...rowField(item, "grip"), kind: "select", ...choices("grip", GRIPS) },
      (item.type === "gear" || isStack) && rowField(item, "quantity"),
    ),
    buttons: present(
      canLoseAPlus && handlingButton(subject, item, "restorePlus"),
      state === "held" && handlingButton(subject, item, "drop"),
      ...handlingButtons(subject, item, carried),
      ...giveButtons(subject, item),
    ),
  });
}

function potionRow(subject: Subject, item: Owned<"potion">): RowView {
  const label = t("Sheet.drink");
  return rowOf(item, {
    idle: !item.system.quantity,
    note: noteOf(powerNote(subject, item), weightNote(item.system)),
    fields: [rowField(item, "quantity")],
    buttons: [
      { action: "drink", label, icon: "flask", spoken: t("Sheet.about", { label, name: item.name }) },
      ...giveButtons(subject, item),
    ],
  });
}

function spellRow(subject: Subject, item: Owned<"spell">): RowView {
  const label = t("Sheet.cast");
  return rowOf(item, {
    buttons: [{ action: "cast", label, icon: "wand-sparkles", spoken: t("Sheet.about", { label, name: item.name }) }],
    idle: !item.system.quantity,
    note: noteOf(powerNote(subject, item), item.system.range),
    fields: [rowField(item, "quantity", "left"), rowField(item, "prepared")],
  });
}

export function checkButton(kind: ItemData<"skill">["kind"], value: number, name: string): ButtonView {
  return { action: "rollCheck", label: t("Sheet.roll"), data: { kind, value, label: name.slice(0, LONGEST_LABEL) } };
}

function skillRow(item: Owned<"skill">): RowView {
  const { kind, value, description } = item.system;
  const text = t(`Sheet.chance.${kind}`, { value, bonus: signed(value) });
  return rowOf(item, { main: checkButton(kind, value, item.name), note: description, figures: [{ label: "", text }] });
}

export function itemRow(subject: Subject, item: Owned): RowView {
  switch (item.type) {
    case "potion":
      return potionRow(subject, item);
    case "spell":
      return spellRow(subject, item);
    case "skill":
      return skillRow(item);
    case "power":
    case "trait":
      return rowOf(item, { note: item.system.description });
    default:
      return carriedRow(subject, item);
  }
}

export function listOfType(subject: Subject, type: Exclude<ItemType, "spell">): ListView {
  return {
    key: type,
    title: t(`Sheet.list.${type}`),
    buttons: [addButton(type)],
    rows: subject.items.filter((item) => item.type === type).map((item) => itemRow(subject, item)),
    empty: t("Sheet.emptyList"),
  };
}

/** The spells and potions that can be used now, for the combat page. */
export function readyList(subject: Subject): ListView {
  const ready = [...ownedOf(subject, "spell"), ...ownedOf(subject, "potion")].filter(
    ({ system }) => system.quantity > 0,
  );
  const rows = ready.map((item): RowView => {
    const { buttons = [], ...row } = itemRow(subject, item);
    return {
      ...row,
      badge: { text: t("Sheet.left", { count: item.system.quantity }), tone: "plain" },
      buttons: buttons.filter(({ action }) => action !== "give"),
      fields: [],
      tools: [],
    };
  });
  return { key: "ready", title: t("Sheet.group.ready"), buttons: [], rows };
}

/** A list for each level that has slots or spells. `slots` starts at level 1. */
export function spellLists(subject: Subject, slots: readonly number[]): ListView[] {
  const spells = ownedOf(subject, "spell");
  const levels = new Set([
    ...slots.flatMap((count, index) => (count ? [index + 1] : [])),
    ...spells.map(({ system }) => system.level),
  ]);
  return [...(levels.size ? levels : [1])]
    .sort((a, b) => a - b)
    .map((level) => {
      const known = spells.filter(({ system }) => system.level === level);
      const prepared = known.reduce((sum, { system }) => sum + system.prepared, 0);
      const most = slots[level - 1];
      return {
        key: `spells-${level}`,
        title: t("Sheet.spellLevel", { level }),
        aside: most === undefined ? "" : t("Sheet.slots", { prepared, slots: most }),
        problem: prepared > (most ?? Infinity) ? t("Sheet.problem.slots") : null,
        buttons: [addButton("spell", { level }, t("Sheet.addSpellAt", { level }))],
        rows: known.map((spell) => spellRow(subject, spell)),
        empty: t("Sheet.emptyList"),
      };
    });
}
