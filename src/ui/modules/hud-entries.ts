/** The buttons of a creature's sheet that a HUD offers. */
import { t } from "../../foundry/core/i18n.ts";
import type { LabelledText } from "../contexts/common.ts";
import type { ButtonView, RowView } from "../contexts/sheet-controls.ts";
import { actionGroups } from "../sheets/views/action-buttons.ts";
import { readyList } from "../sheets/views/belongings.ts";
import { type Subject, subjectOf } from "../sheets/views/subject.ts";
import { saveViews } from "../sheets/views/vitals.ts";
import { routineViews, weaponList } from "../sheets/views/weapons.ts";

export const HUD_GROUPS = ["attacks", "maneuvers", "ready", "turning", "saves", "actions"] as const;

export interface HudEntry {
  readonly group: string;
  readonly name: string;
  readonly img: string;
  readonly figures: readonly LabelledText[];
  readonly action: ButtonView["action"];
  /** As the sheet's button would give it. */
  readonly data: DOMStringMap;
  readonly itemId: string;
}

function entryOf(group: string, { action, label, data = {} }: ButtonView, more: Partial<HudEntry> = {}): HudEntry {
  const button = document.createElement("button");
  for (const [key, value] of Object.entries(data)) button.setAttribute(`data-${key}`, String(value));
  const dataset = Object.fromEntries(Object.entries(button.dataset));
  return { group, action, name: label, img: "", figures: [], itemId: "", data: dataset, ...more };
}

function weaponEntries({ id: itemId, name, img, main, buttons = [], figures = [], idle }: RowView): HudEntry[] {
  if (idle) return [];
  const others = buttons.filter(({ action }) => action === "attack" || action === "use");
  return [
    entryOf("attacks", main, { name, img, itemId, figures }),
    ...others.map((button) => entryOf("attacks", button, { name: button.spoken ?? button.label, img, itemId })),
  ];
}

function attackEntries(subject: Subject): HudEntry[] {
  if (subject.sheet.type === "character") return weaponList(subject).rows.flatMap(weaponEntries);
  return routineViews(subject).flatMap(({ rows, all }) => [
    ...(all ? [entryOf("attacks", all)] : []),
    ...rows.flatMap(weaponEntries),
  ]);
}

function magicEntries({ id: itemId, name, img, buttons = [], badge }: RowView): HudEntry[] {
  const figures = badge ? [{ label: "", text: badge.text }] : [];
  return buttons.map((button) =>
    entryOf("ready", button, { name: (buttons.length > 1 && button.spoken) || name, img, itemId, figures }),
  );
}

export function hudEntriesOf(actor: Actor.Implementation): HudEntry[] {
  const subject = subjectOf(actor);
  const saves = saveViews(subject).map(({ name, label, figure }) =>
    entryOf("saves", { action: "rollSave", label, data: { name } }, { figures: [{ label: "", text: figure }] }),
  );
  return [
    ...attackEntries(subject),
    ...readyList(subject).rows.flatMap(magicEntries),
    ...saves,
    ...actionGroups(subject).flatMap(({ key, buttons }) => buttons.map((button) => entryOf(key, button))),
  ];
}

export function groupName(group: (typeof HUD_GROUPS)[number]): string {
  return t(`Sheet.group.${group}`);
}
