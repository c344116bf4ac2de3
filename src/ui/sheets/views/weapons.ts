import { has } from "../../../engine/conditions.ts";
import { t } from "../../../foundry/core/i18n.ts";
import { blowsOf } from "../../../rules/actions/blows.ts";
import { routinesOf } from "../../../rules/actions/routines.ts";
import { baseOf } from "../../../rules/base/games.ts";
import { asItStrikes, isDisenchanted } from "../../../rules/mechanics/enchantment.ts";
import { freeHands, isWeapon, unarmedBlow, wieldBlock } from "../../../rules/mechanics/hands.ts";
import { isInHand, isPortable, type Weapon } from "../../../rules/model/item.ts";
import { attackBonuses, damageFigure } from "../../../rules/sheets/weapon-numbers.ts";
import { isolate } from "../../../text/isolate.ts";
import type { ButtonView, ListView, RowView } from "../../contexts/sheet-controls.ts";
import type { RoutineView } from "../../contexts/sheets.ts";
import { signed } from "../../format/numbers.ts";
import { formulaProblem } from "./fields.ts";
import {
  addButton,
  dragOf,
  giveButtons,
  handlingButtons,
  noteOf,
  present,
  rowOf,
  stateBadge,
  wearNote,
} from "./rows.ts";
import { isDisguised, ownedOf, type Subject } from "./subject.ts";
import { abilityNote, chargesNote, useButtons } from "./uses.ts";

function figuresOf({ rules, creature }: Subject, weapon: Weapon): NonNullable<RowView["figures"]> {
  const damage = damageFigure(rules, creature, weapon) ?? "?";
  return [
    { label: t("Sheet.toHit"), text: attackBonuses(rules, creature, weapon).map(signed).join("/") },
    { label: t("Sheet.damage"), text: damage || "—" },
  ];
}

function attackButton(id: string, more: ButtonView["data"] = {}): ButtonView {
  return { action: "attack", label: t("Sheet.attackWith"), data: { weapons: id, "wpg-attack": id, ...more } };
}

function rangeNote({ rules }: Subject, { range }: Weapon): string {
  if (!range) return "";
  return t("Sheet.feet", {
    feet: baseOf(rules).rangeBands(range).join("/"),
  });
}

function ammunitionNote(subject: Subject, { ammunition }: Weapon): string {
  if (!subject.rules.ammunition || !ammunition) return "";
  const stock = ownedOf(subject, "gear").find(({ id }) => id === ammunition);
  return stock ? `${stock.name} ×${stock.system.quantity}` : t("Sheet.noAmmunition");
}

/** What an unidentified weapon seems to be: one that has lost its magic has neither a plus nor extra dice. */
function seeming(weapon: Weapon): Weapon {
  return { ...asItStrikes({ ...weapon, plus: 0, plusLost: 1 }), plusLost: 0 };
}

function weaponRow(subject: Subject, real: Weapon): RowView[] {
  const { rules, creature, sheet } = subject;
  const item = ownedOf(subject, "weapon").find(({ id }) => id === real.id);
  if (!item) return [];
  const weapon = isDisguised(item) ? seeming(real) : real;
  const { id, name } = item;
  const isReady = !wieldBlock(creature, weapon);
  const isCharacter = sheet.type === "character";
  const isHandled =
    weapon.kind !== "natural" && (creature.profile.rank === "pc" || weapon.state !== "held" || weapon.wear > 0);
  const also = (label: string, data: ButtonView["data"], action: "attack" | "throw"): ButtonView => ({
    ...attackButton(id, data),
    drag: dragOf(subject, action, "", [id]),
    label,
    spoken: t("Sheet.about", { label, name }),
  });
  const hasMoreBlows = isCharacter && blowsOf(rules, creature, [weapon]).length > 1;
  const row = rowOf(item, {
    name: weapon.blows > 1 ? `${name} ×${weapon.blows}` : name,
    main: attackButton(id),
    idle: !isReady,
    badge: weapon.state === "held" ? null : stateBadge(weapon),
    problem: formulaProblem(weapon.damage),
    note: noteOf(
      isCharacter && isInHand(weapon) && !weapon.shatters && t(`Sheet.choice.grip.${weapon.grip}`),
      weapon.plus !== 0 && t("Sheet.magic", { plus: signed(weapon.plus) }),
      weapon.listedBonus !== null && (weapon.plus !== 0 || isCharacter) && t("Sheet.asListed"),
      weapon.quantity !== null &&
        (weapon.shatters ? weapon.quantity > 0 : weapon.quantity !== 1) &&
        t("Sheet.left", { count: weapon.quantity }),
      rangeNote(subject, weapon),
      ammunitionNote(subject, weapon),
      wearNote(item, weapon),
      isDisenchanted(weapon) ? t("Sheet.disenchanted") : noteOf(chargesNote(subject, item), abilityNote(subject, item)),
    ),
    figures: figuresOf(subject, weapon),
    buttons: present(
      isReady && hasMoreBlows && also(t("Sheet.fullAttack"), { full: "" }, "attack"),
      isReady &&
        weapon.kind === "melee" &&
        weapon.traits.includes("throwable") &&
        also(t("Sheet.throw"), { "wpg-thrown": "" }, "throw"),
      ...(isDisenchanted(weapon) ? [] : useButtons(subject, item)),
      // A monster has no page of gear, and the dead are there to be looted.
      ...(!isCharacter && isPortable(weapon) && has(creature, "dead") ? giveButtons(subject, item) : []),
      ...(isHandled ? handlingButtons(subject, item, weapon) : []),
    ),
  });
  return [row];
}

function unarmedRow(subject: Subject): RowView {
  return {
    id: "",
    name: t("Unarmed"),
    img: "",
    main: { ...attackButton(""), icon: "hand-fist", drag: dragOf(subject, "attack", "") },
    figures: figuresOf(subject, unarmedBlow(subject.rules)),
  };
}

function handsNote({ creature, items }: Subject): string {
  const held = creature.items.filter(isInHand).flatMap(({ id }) => items.find((item) => item.id === id)?.name ?? []);
  const free = freeHands(creature).length;
  return noteOf(
    held.length && t("Sheet.inHand", { names: held.map(isolate).join(", ") }),
    free && t(free > 1 ? "Sheet.handsFree" : "Sheet.handFree"),
  );
}

export function weaponList(subject: Subject): ListView {
  const rows = subject.creature.items.filter(isWeapon).flatMap((weapon) => weaponRow(subject, weapon));
  return {
    key: "weapons",
    title: t("Sheet.group.weapons"),
    aside: handsNote(subject),
    buttons: [addButton("weapon")],
    rows: [...rows, unarmedRow(subject)],
  };
}

export function routineViews(subject: Subject): RoutineView[] {
  const { rules, creature } = subject;
  const routines = routinesOf(creature).map((weapons): RoutineView => {
    const ready = weapons.filter((weapon) => !wieldBlock(creature, weapon));
    const ids = ready.map(({ id }) => id);
    const count = blowsOf(rules, creature, ready).length;
    const all: ButtonView = {
      action: "attack",
      label: t("Sheet.routine", { count }),
      look: "primary",
      data: { weapons: ids.join(" "), full: "", "wpg-attack": ids[0] ?? "" },
      drag: dragOf(subject, "attack", "", ids),
    };
    return { rows: weapons.flatMap((weapon) => weaponRow(subject, weapon)), all: count > 1 ? all : null };
  });
  const isArmed = creature.items.some((item) => isWeapon(item) && !wieldBlock(creature, item));
  return isArmed ? routines : [...routines, { rows: [unarmedRow(subject)], all: null }];
}
