import { t } from "../../../foundry/core/i18n.ts";
import { countsSpares } from "../../../rules/light/kindling.ts";
import { GRIPS, isCarried } from "../../../rules/model/item.ts";
import { abilitiesOf } from "../../../rules/sheets/abilities-of.ts";
import { hasTypedAc } from "../../../rules/sheets/creature-of.ts";
import { isFlask } from "../../../rules/sheets/item-of.ts";
import type { ItemData, ItemType } from "../../../rules/sheets/items.ts";
import type { ButtonView, FieldView, ListView, RowView } from "../../contexts/sheet-controls.ts";
import { signed } from "../../format/numbers.ts";
import { secretButton } from "./exploring.ts";
import { choices, fieldsOf } from "./fields.ts";
import { adjustButtons, flameBadge, flameNote, flameWord } from "./flames.ts";
import { priceNote, sellButtons } from "./prices.ts";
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
import { isDisguised, type Owned, ownedOf, type Subject } from "./subject.ts";
import { abilityNote, chargesNote, isSpent, powerRow, useButtons } from "./uses.ts";

const LONGEST_LABEL = 200;

function rowField({ system, name }: Owned, path: string, word = path): FieldView {
  const label = t(`Sheet.field.${word}`);
  return fieldsOf(system, true)(path, { label, spoken: t("Sheet.about", { label, name }) });
}

function weightNote({ weight, quantity }: { weight: number; quantity: number }): string {
  return weight ? t("Sheet.pounds", { pounds: Math.round(weight * quantity * 10) / 10 }) : "";
}

function armorNote({ rules, sheet }: Subject, item: Owned<"armor">): string {
  const bonus = item.system.ac[rules.base] + (isDisguised(item) ? 0 : item.system.plus);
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
    badge: flameBadge(subject, item) ?? (isArms || state !== "stowed" ? stateBadge(carried) : null),
    note: noteOf(
      item.type === "armor" && armorNote(subject, item),
      item.type === "weapon" &&
        !isStack &&
        item.system.quantity !== 1 &&
        t("Sheet.left", { count: item.system.quantity }),
      chargesNote(subject, item),
      flameNote(subject, item) || (item.type !== "weapon" && abilityNote(subject, item)),
      weightNote(item.system),
      priceNote(item),
      wearNote(item, carried),
    ),
    fields: present(
      item.type === "weapon" &&
        !isFlask(item.system) && { ...rowField(item, "grip"), kind: "select", ...choices("grip", GRIPS) },
      (item.type === "gear" || isStack) && rowField(item, "quantity", countsSpares(carried) ? "spares" : "quantity"),
    ),
    buttons: present(
      ...(item.type === "weapon" ? [] : useButtons(subject, item)),
      ...adjustButtons(subject, item),
      canLoseAPlus && handlingButton(subject, item, "restorePlus"),
      state === "held" && handlingButton(subject, item, "drop"),
      ...handlingButtons(subject, item, carried),
      ...giveButtons(subject, item),
      ...sellButtons(subject, item),
    ),
  });
}

function potionRow(subject: Subject, item: Owned<"potion">): RowView {
  const label = t("Sheet.drink");
  return rowOf(item, {
    idle: !item.system.quantity,
    note: noteOf(abilityNote(subject, item), weightNote(item.system), priceNote(item)),
    fields: [rowField(item, "quantity")],
    buttons: [
      { action: "drink", label, icon: "flask", spoken: t("Sheet.about", { label, name: item.name }) },
      ...giveButtons(subject, item),
      ...sellButtons(subject, item),
    ],
  });
}

function spellRow(subject: Subject, item: Owned<"spell">): RowView {
  const label = t("Sheet.cast");
  const spell = subject.creature.items.find(({ id }) => id === item.id);
  const withheld = spell && !isCarried(spell) ? (spell.withheld ?? 0) : 0;
  return rowOf(item, {
    buttons: [{ action: "cast", label, icon: "wand-sparkles", spoken: t("Sheet.about", { label, name: item.name }) }],
    idle: item.system.quantity <= withheld,
    badge: withheld ? { text: t("Sheet.withheld", { count: withheld }), tone: "bad" } : null,
    note: noteOf(abilityNote(subject, item), item.system.range),
    fields: [rowField(item, "quantity", "left"), rowField(item, "prepared")],
  });
}

export function checkButton(kind: ItemData<"skill">["kind"], value: number, name: string): ButtonView {
  return { action: "rollCheck", label: t("Sheet.roll"), data: { kind, value, label: name.slice(0, LONGEST_LABEL) } };
}

function skillRow(item: Owned<"skill">): RowView {
  const { kind, value, description, use } = item.system;
  const text = t(`Sheet.chance.${kind}`, { value, bonus: signed(value) });
  const main = secretButton({ use, name: item.name }) ?? checkButton(kind, value, item.name);
  return rowOf(item, { main, note: description, figures: [{ label: "", text }] });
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
      return powerRow(subject, item);
    case "class":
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

/** A wand, a scroll or a ring, with nothing but what it takes to use it. */
function deviceRow(subject: Subject, item: Owned<"armor" | "gear">): RowView[] {
  const { state, quantity } = item.system;
  // A torch would only crowd the combat page.
  const buttons = flameWord(subject, item) ? [] : useButtons(subject, item);
  if (!buttons.length || !quantity || state === "dropped" || state === "broken" || isSpent(subject, item)) return [];
  const text = chargesNote(subject, item) || (quantity > 1 && t("Sheet.left", { count: quantity }));
  return [rowOf(item, { badge: text ? { text, tone: "plain" } : null, note: abilityNote(subject, item), buttons })];
}

/** A spell that has been cast may have more to do at no cost, as a wall of fire has. */
function goesOn(item: Owned): boolean {
  return item.type === "spell" && item.system.prepared > 0 && abilitiesOf(item).some(({ cost }) => cost === 0);
}

/** The powers, spells, potions and magic items that can be used now, for the combat page. */
export function readyList(subject: Subject): ListView {
  const doses = [...ownedOf(subject, "spell"), ...ownedOf(subject, "potion")].filter(
    (item) => item.system.quantity || goesOn(item),
  );
  const rows = [
    ...ownedOf(subject, "class", "power")
      .map((item) => powerRow(subject, item))
      .filter(({ buttons, idle }) => buttons?.length && !idle),
    ...doses.map((item): RowView => {
      const { buttons = [], badge, ...row } = itemRow(subject, item);
      return {
        ...row,
        badge: badge ?? { text: t("Sheet.left", { count: item.system.quantity }), tone: "plain" },
        buttons: buttons.filter(({ action }) => action !== "give" && action !== "sell"),
      };
    }),
    ...ownedOf(subject, "armor", "gear").flatMap((item) => deviceRow(subject, item)),
  ].map((row) => ({ ...row, fields: [], tools: [] }));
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
