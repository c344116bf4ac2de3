import { t } from "../../../foundry/core/i18n.ts";
import type { HANDLINGS } from "../../../rules/model/intent.ts";
import type { Carried } from "../../../rules/model/item.ts";
import type { ItemType } from "../../../rules/sheets/items.ts";
import { trueNameOf } from "../../../rules/sheets/unidentified.ts";
import { isInPlay } from "../../commands/holders.ts";
import type { ButtonView, RowView } from "../../contexts/sheet-controls.ts";
import type { Shortcut } from "../../commands/shortcut.ts";
import { isDisguised, type Owned, type Subject } from "./subject.ts";
import { isUsedUp } from "../../../rules/mechanics/hands.ts";

type Maybe<Value> = Value | false | null | undefined | "" | 0;

export function present<Value>(...values: Maybe<Value>[]): Value[] {
  return values.filter((value): value is Value => Boolean(value));
}

export function noteOf(...parts: Maybe<string>[]): string {
  return present(...parts).join(" · ");
}

export function dragOf(
  { actor: { uuid } }: Subject,
  action: Shortcut["action"],
  name: string,
  weapons: readonly string[] = [],
): string {
  return JSON.stringify({ type: "WpgAction", uuid, action, name, weapons });
}

export function addButton(type: ItemType, data: ButtonView["data"] = {}, label = t(`Sheet.add.${type}`)): ButtonView {
  return { action: "createItem", label, icon: "plus", look: "quiet", data: { name: type, ...data } };
}

/** An item's row. Unless it is given something else to do, a click opens the item. */
export function rowOf(item: Owned, details: Partial<RowView>): RowView {
  const { id, name, img } = item;
  const disguise = game.user.isGM ? trueNameOf(item) : "";
  const edit: ButtonView = { action: "openItem", label: t("Sheet.edit", { name }), icon: "pen", look: "quiet" };
  const remove: ButtonView = {
    action: "deleteItem",
    label: t("Sheet.delete", { name }),
    icon: "trash-can",
    look: "quiet",
  };
  return {
    id,
    name,
    img,
    disguise,
    main: { action: "openItem", label: t("Sheet.open") },
    tools: [edit, remove],
    ...details,
  };
}

const TONES = { held: "good", worn: "good", stowed: "plain", dropped: "warning", broken: "bad" } as const;

export function giveButtons({ actor }: Subject, { name }: Owned): ButtonView[] {
  const give: ButtonView = { action: "give", label: t("Sheet.give", { name }), icon: "hand-holding", look: "quiet" };
  return isInPlay(actor) ? [give] : [];
}

export function stateBadge(item: Carried): NonNullable<RowView["badge"]> {
  const { state } = item;
  if (isUsedUp(item)) return { text: t("Sheet.noneLeft"), tone: "plain" };
  return { text: t(`Sheet.choice.state.${state}`), tone: TONES[state] };
}

/** Its hit points would tell its plus. */
export function wearNote(item: Owned, { wear, hp, state }: Carried): string {
  if (!wear || state === "broken") return "";
  return isDisguised(item) ? t("Sheet.damaged") : t("Sheet.wear", { left: Math.max(0, hp - wear), hp });
}

type Handling = (typeof HANDLINGS)[number];
/** The rarer handlings are only an icon. */
const HANDLING_ICONS: Partial<Record<string, string>> = {
  drop: "arrow-down",
  restorePlus: "wand-sparkles",
  display: "shirt",
  hold: "hand",
};

export function handlingButton(subject: Subject, { id, name }: Owned, how: Handling, word: string = how): ButtonView {
  const label = t(`Sheet.handle.${word}`);
  const spoken = t("Sheet.about", { label, name });
  const icon = HANDLING_ICONS[word];
  return {
    action: "handle",
    data: { name: how },
    drag: dragOf(subject, "handle", how, [id]),
    ...(icon ? { label: spoken, icon, look: "quiet" } : { label, spoken }),
  };
}

/** The buttons that fit an item's state. Only the GM repairs. */
export function handlingButtons(subject: Subject, item: Owned, carried: Carried): ButtonView[] {
  const { type, state, wear } = carried;
  if (isUsedUp(carried) && state !== "held") return [];
  const button = (how: Handling, word?: string): ButtonView => handlingButton(subject, item, how, word);
  // Any unidentified thing can be tried on, or the button would tell which are worth wearing.
  const isForWearing =
    type === "armor" ||
    (type === "gear" && (trueNameOf(item) !== "" || carried.abilities.some(({ trigger }) => trigger !== "use")));
  return present(
    game.user.isGM && (state === "broken" || wear > 0) && button("repair"),
    state === "dropped" && { ...button("pickUp"), look: "primary" },
    type === "gear" && (state === "stowed" || state === "worn") && button("hold"),
    state === "stowed" && button("draw", isForWearing ? "wear" : type === "gear" ? "display" : "draw"),
    (state === "held" || state === "worn") &&
      button("stow", isForWearing && (type === "armor" || state === "worn") ? "takeOff" : "stow"),
  );
}
