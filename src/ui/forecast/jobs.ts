/** The window's three long jobs, each done by the crew. */
import { FIGHTS } from "../../forecast/fights/encounter.ts";
import type { Replay } from "../../forecast/fights/replay.ts";
import type { Unplayed } from "../../forecast/fights/unplayed.ts";
import type { Crew } from "../../forecast/runs/crew.ts";
import { type FairFight, findFairFight } from "../../forecast/runs/fair-fight.ts";
import { playOut, type Series, seriesOf } from "../../forecast/runs/series.ts";
import type { Order } from "./orders.ts";
import type { Work } from "./work.ts";

export interface Played {
  /** One for each rule set. */
  readonly series: readonly Series[];
  readonly unplayed: readonly Unplayed[];
}

export type ForecastWork = Work<Order, Played>;
export type FairWork = Work<Order, { readonly found: FairFight; readonly unplayed: readonly Unplayed[] }>;

/** A fight of a forecast, under the rule set in that place. */
export interface FightWanted {
  readonly of: Order;
  readonly bout: number;
  readonly fight: number;
}
export type FightWork = Work<FightWanted, Replay>;

async function unplayedOf(crew: Crew, { bouts }: Order): Promise<Unplayed[]> {
  return (await Promise.all(bouts.map(({ encounter }) => crew.ask({ do: "unplayed", encounter })))).flat();
}

export function playForecast(work: ForecastWork, crew: Crew, order: Order): Promise<void> {
  return work.start(order, async (signal, tell) => {
    const series = order.bouts.map(({ encounter }) => seriesOf(encounter, order.seed, FIGHTS));
    let unplayed: Unplayed[] = [];
    const onProgress = (): void => {
      if (series.every(({ tally }) => tally.fights)) tell({ series, unplayed });
    };
    // It is asked for second, so that the first estimate does not wait for it.
    await Promise.all([
      playOut(crew, series, { signal, onProgress }),
      unplayedOf(crew, order).then((found) => (unplayed = found)),
    ]);
    onProgress();
  });
}

export function seekFairFight(work: FairWork, crew: Crew, order: Order): Promise<void> {
  return work.start(order, async (signal, tell) => {
    const [bout] = order.bouts;
    let unplayed: Unplayed[] = [];
    const onAnswer = (found: FairFight): void => {
      tell({ found, unplayed });
    };
    const [found] = await Promise.all([
      findFairFight(crew, { encounter: bout.encounter, seed: order.seed }, { signal, onAnswer }),
      unplayedOf(crew, order).then((all) => (unplayed = all)),
    ]);
    if (found) onAnswer(found);
  });
}

export function replayFight(work: FightWork, crew: Crew, wanted: FightWanted): Promise<void> {
  const { of, bout, fight } = wanted;
  const encounter = of.bouts[bout]?.encounter;
  return work.start(wanted, async (_, tell) => {
    if (encounter) tell(await crew.ask({ do: "replay", encounter, seed: of.seed, fight }));
  });
}
