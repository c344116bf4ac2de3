/** One simulated fight, a round at a time. */
import type { Id } from "../../engine/values.ts";
import { type Encounter, isStanding, MOST_ROUNDS, SIDE_NAMES } from "../../forecast/fights/encounter.ts";
import type { Replay, Step, Survivor } from "../../forecast/fights/replay.ts";
import { type Billing, billingsById, type Cast } from "../../forecast/runs/entrant.ts";
import { shownNumber } from "../../forecast/runs/report.ts";
import { t } from "../../foundry/core/i18n.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import type { Condition } from "../../rules/model/condition.ts";
import { COMMONER } from "../../rules/model/creature.ts";
import type { FighterView, FightLogView } from "../contexts/forecast-pages.ts";
import { counted } from "../format/counted.ts";
import { withMinus } from "../format/numbers.ts";
import { listed } from "../format/words.ts";
import { cardMaker } from "./fight-cards.ts";
import { extent } from "./figures.ts";

const DEAD: Condition = { id: "dead", name: "dead" };

/** As these steps tell it. */
function stateAfter(
  steps: readonly Step[],
  { id, hpBefore }: Survivor,
  before: readonly Condition[],
): { hp: number; conditions: readonly Condition[] } {
  let [hp, conditions] = [hpBefore, before];
  for (const { events } of steps) {
    for (const event of events) {
      if (event.on !== id) continue;
      if (event.type === "damaged" || event.type === "healed") hp = event.hp;
      else if (event.type === "died") conditions = [DEAD];
      else if (event.type === "conditionBegan") conditions = [...conditions, event.condition];
      else if (event.type === "conditionEnded")
        conditions = conditions.filter((each) => each.id !== event.condition.id);
    }
  }
  return { hp, conditions };
}

function fighterView(
  billing: Billing | undefined,
  maxHp: number,
  { hp, conditions }: ReturnType<typeof stateAfter>,
): FighterView {
  return {
    name: billing?.name ?? "",
    img: billing?.img ?? "",
    hp: withMinus(hp),
    width: extent(hp / Math.max(1, maxHp)),
    isOut: !isStanding({ ...COMMONER, conditions }),
    conditions: [...new Set(conditions.map(conditionLabel))].join(", "),
  };
}

function summaryOf({ ending, rounds, creatures }: Replay, billings: ReadonlyMap<Id, Billing>): string {
  const dead = creatures
    .filter(({ side, killer }) => side === "party" && killer)
    .map(({ id }) => billings.get(id)?.name ?? "");
  return t(dead.length ? "Forecast.fight.withDead" : "Forecast.fight.noDead", {
    ending: t(`Forecast.ending.${ending}`, { rounds: MOST_ROUNDS }),
    rounds: counted(rounds, "round"),
    names: listed(dead),
  });
}

/** `place` counts the rounds from 0. What follows the fight is one more, however long it takes. */
export function fightLogView(replay: Replay, encounter: Encounter, cast: Cast, place: number): FightLogView {
  const { fight, rounds, steps, creatures } = replay;
  const billings = billingsById(cast);
  const cardOf = cardMaker(billings);
  const placeOf = ({ aftermath, round }: Step): number => (aftermath ? rounds : Math.max(0, round - 1));
  const places = rounds + Number(steps.some((step) => step.aftermath && cardOf(step)));
  const titleOf = (at: number): string =>
    at < rounds ? t("Forecast.fight.round", { round: at + 1 }) : t("Forecast.fight.afterwards");
  const sofar = steps.filter((step) => placeOf(step) <= place);
  const fighterOf = (survivor: Survivor): FighterView => {
    const { id, side, index, maxHp } = survivor;
    const state = stateAfter(sofar, survivor, encounter[side][index]?.conditions ?? []);
    return fighterView(billings.get(id), maxHp, place + 1 < places ? state : { ...state, hp: survivor.hp });
  };
  return {
    title: t("Forecast.fight.title", { number: shownNumber(fight).toLocaleString() }),
    summary: summaryOf(replay, billings),
    rounds: Array.from({ length: places }, (_, at) => ({
      key: String(at),
      label: at < rounds ? String(at + 1) : titleOf(at),
      spoken: titleOf(at),
      chosen: at === place,
    })),
    round: {
      title: titleOf(place),
      actions: sofar
        .filter((step) => placeOf(step) === place)
        .flatMap((step) => {
          const { intent } = step;
          const card = cardOf(step);
          const side = creatures.find(({ id }) => "by" in intent && id === intent.by)?.side ?? "";
          return card ? [{ kind: intent.do, side, card }] : [];
        }),
      standingTitle: t(place + 1 < places ? "Forecast.fight.afterRound" : "Forecast.fight.atTheEnd"),
      sides: SIDE_NAMES.map((side) => ({
        side,
        title: t(`Forecast.side.${side}`),
        fighters: creatures.filter((each) => each.side === side).map(fighterOf),
      })),
      next: place + 1 < places ? String(place + 1) : "",
    },
  };
}
