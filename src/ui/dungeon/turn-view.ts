import { SECONDS_PER_DAY, SECONDS_PER_TURN } from "../../engine/durations.ts";
import { storedAlmanac, timeNow } from "../../foundry/core/almanac.ts";
import { t } from "../../foundry/core/i18n.ts";
import { setting } from "../../foundry/core/settings.ts";
import { rationsCarried } from "../../foundry/world/expedition.ts";
import { explorers } from "../../foundry/world/explorers.ts";
import { EXPLORATIONS } from "../../rules/deals/dungeon.ts";
import { feetATurn } from "../../rules/sheets/exploring.ts";
import { TURNS_BETWEEN_RESTS, turnsSinceRest } from "../../rules/time/hardship.ts";
import type { Choice, TurnView } from "../contexts/dungeon.ts";
import { counted } from "../format/counted.ts";
import { EXPLORING_ICONS } from "../format/exploring.ts";
import { knownAmong, type Member, ownAmong, paceOf } from "../party/members.ts";
import { present } from "../sheets/views/rows.ts";
import { runningLists } from "./running.ts";
import { meetingView, wanderingView } from "./wandering-view.ts";

const TURNS_AN_HOUR = 6;
/** A world whose count of days is past this has a calendar to name them. */
const MOST_DAYS_COUNTED = 999;

function timeOfDay(time: number): Pick<TurnView, "now" | "date"> {
  const days = Math.floor(time / SECONDS_PER_DAY);
  const seconds = time - days * SECONDS_PER_DAY;
  const turns = Math.floor(seconds / SECONDS_PER_TURN);
  const clock = new Date(seconds * 1000).toISOString().slice(11, 16);
  return {
    now: t("Turn.now", { hour: Math.floor(turns / TURNS_AN_HOUR) + 1, turn: (turns % TURNS_AN_HOUR) + 1 }),
    date: days < 0 || days >= MOST_DAYS_COUNTED ? clock : t("Turn.date", { day: days + 1, clock }),
  };
}

function foodFigure(members: readonly Member[]): TurnView["figures"][number] {
  const eaters = members.filter(({ isDead, burden }) => !isDead && burden).length;
  const days = Math.floor(rationsCarried().reduce((sum, { quantity }) => sum + quantity, 0) / Math.max(1, eaters));
  return { label: t("Turn.food"), text: counted(days, "day"), isUrgent: days < 1 };
}

function figuresOf(members: readonly Member[], turnsToRest: number): TurnView["figures"] {
  const pace = paceOf(members);
  const isDue = turnsToRest < 1;
  return present(
    { label: t("Turn.restIn"), text: isDue ? t("Turn.restDue") : counted(turnsToRest, "turn"), isUrgent: isDue },
    {
      label: t("Party.figure.pace"),
      text: pace === null ? "–" : t("Explore.pace", { feet: feetATurn(pace) }),
      isUrgent: pace === 0,
    },
    setting("rations") && foodFigure(members),
  );
}

/** The living characters that this user may send to listen or search. */
export function ownExplorers(): Member[] {
  return ownAmong(knownAmong(explorers()));
}

function explorerChoices(chosen: string): Choice[] {
  const own = ownExplorers().map(({ actor, known }) => ({ value: actor.uuid, label: known.name }));
  const all = own.length > 1 ? [{ value: "", label: t(game.user.isGM ? "Turn.everyone" : "Turn.allMine") }] : [];
  return [...all, ...own].map((option) => ({ ...option, chosen: option.value === chosen }));
}

/** `explorer` is the UUID of whoever is chosen to explore, or a blank for all. */
export function turnView(explorer: string): TurnView {
  const spent = turnsSinceRest(storedAlmanac() ?? { now: 0, expedition: {} });
  return {
    ...timeOfDay(timeNow()),
    pips: Array.from({ length: TURNS_AN_HOUR }, (_, turn) => ({
      isSpent: turn < spent,
      isRest: turn === TURNS_BETWEEN_RESTS,
    })),
    figures: figuresOf(knownAmong(explorers()), TURNS_BETWEEN_RESTS - spent),
    lists: runningLists(),
    explorers: explorerChoices(explorer),
    attempts: EXPLORATIONS.map((value) => ({ value, label: t(`Title.${value}`), icon: EXPLORING_ICONS[value] })),
    wandering: game.user.isGM ? wanderingView() : null,
    meeting: game.user.isGM ? meetingView() : null,
  };
}
