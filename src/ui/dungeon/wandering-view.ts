/** The GM's part of the window: the scene's wandering table, and the meeting that is in hand. */
import { cardOf } from "../../foundry/cards/card.ts";
import { meetingOn } from "../../foundry/cards/meetings.ts";
import { t } from "../../foundry/core/i18n.ts";
import { SYSTEM_ID } from "../../foundry/core/system.ts";
import { rowsOfTable } from "../../foundry/core/world-rules.ts";
import { sceneExplored, wanderingOn } from "../../foundry/world/wandering.ts";
import { meetingSteps } from "../../referee/meetings.ts";
import type { Choice, TurnView, WanderingView } from "../contexts/dungeon.ts";
import { counted } from "../format/counted.ts";
import { listed } from "../format/words.ts";

const CHANCES = [0, 1, 2, 3, 4, 5, 6];
const INTERVALS = [1, 2, 3, 4, 5, 6, 12, 24];
/** By their pictures, which no translation changes. */
const NOT_OF_MONSTERS = new RegExp(`${SYSTEM_ID}/icons/tables/(?:critical|fumble|reaction)`);
const LATEST_MESSAGES = 30;

interface Listed {
  readonly uuid: string;
  readonly name?: string;
  readonly img?: unknown;
}

function shelvesOf(chosen: string): WanderingView["shelves"] {
  const shelf = (label: string, entries: readonly Listed[]): WanderingView["shelves"][number] => ({
    label,
    tables: entries
      .filter(({ uuid, img }) => uuid === chosen || !NOT_OF_MONSTERS.test(String(img)))
      .map(({ uuid, name = "" }) => ({ value: uuid, label: name, chosen: uuid === chosen }))
      .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang, { numeric: true })),
  });
  const own = game.tables.filter((table) => table.uuid === chosen || !rowsOfTable(table));
  const packs = game.packs.filter(({ documentName }) => documentName === "RollTable");
  return [
    shelf(t("Turn.worldTables"), own),
    ...packs.map(({ metadata, index }) => shelf(metadata.label, index.contents)),
  ].filter(({ tables }) => tables.length);
}

function choices(numbers: readonly number[], now: number, label: (number: number) => string): Choice[] {
  return [...new Set([...numbers, now])]
    .sort((a, b) => a - b)
    .map((number) => ({ value: String(number), label: label(number), chosen: number === now }));
}

export function wanderingView(): WanderingView {
  const scene = sceneExplored();
  const { table, chance, every } = wanderingOn(scene);
  const shelves = shelvesOf(table);
  const name = shelves.flatMap(({ tables }) => tables).find(({ chosen }) => chosen)?.label;
  const isMissing = table !== "" && name === undefined;
  const missing = { label: t("Turn.missing"), tables: [{ value: table, label: t("Turn.missing"), chosen: true }] };
  return {
    summary: isMissing
      ? t("Turn.missing")
      : table && chance
        ? t("Turn.odds", { chance, every: counted(every, "turn") })
        : t("Turn.noTable"),
    where: scene ? t("Turn.onScene", { scene: scene.name }) : t("Turn.noMap"),
    problem: isMissing ? t("Turn.tableGone") : "",
    none: { value: "", label: t("Turn.noTable"), chosen: !table },
    shelves: isMissing ? [missing, ...shelves] : shelves,
    chances: choices(CHANCES, chance, (value) => (value ? t("Sheet.chance.inSix", { value }) : t("Turn.never"))),
    intervals: choices(INTERVALS, every, (turns) => counted(turns, "turn")),
  };
}

/** That of the latest time to have passed. The party has moved on from any earlier one. */
export function meetingInHand(): ChatMessage.Implementation | undefined {
  const latest = game.messages.contents.slice(-LATEST_MESSAGES).findLast((message) => {
    const card = cardOf(message);
    return card?.state === "applied" && card.intent.do === "passTime";
  });
  return latest && meetingOn(latest) && latest;
}

export function meetingView(): TurnView["meeting"] {
  const message = meetingInHand();
  const [card, meeting] = message ? [cardOf(message), meetingOn(message)] : [];
  const steps = card ? meetingSteps(card) : [];
  if (!meeting || !steps.length) return null;
  const monsters = listed(meeting.bands.map(({ name, count }) => `${name}\u00a0×${count}`));
  return {
    text: t("Turn.meeting", { monsters, feet: meeting.feet }),
    steps: steps.map((value) => ({ value, label: t(`Press.${value}`) })),
  };
}
