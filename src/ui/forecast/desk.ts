import { FIGHTS } from "../../forecast/fights/encounter.ts";
import { EXAMPLES, type Forecast, forecastOf } from "../../forecast/fights/figures.ts";
import { STATED_FIGURES, STATED_TACTICS } from "../../forecast/fights/stated.ts";
import { PASSES } from "../../forecast/runs/fair-search.ts";
import { shownNumber } from "../../forecast/runs/report.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { ControlsView, FairView, FightView } from "../contexts/forecast-pages.ts";
import type { FiguresView } from "../contexts/forecast.ts";
import { fairAnswerView } from "./fair-view.ts";
import { fightLogView } from "./fight-log.ts";
import { type FairWork, type FightWork, type ForecastWork, playForecast, replayFight, seekFairFight } from "./jobs.ts";
import { Plan } from "./plan.ts";
import { resultsView } from "./results.ts";
import { webCrew } from "./web-crew.ts";
import { Work } from "./work.ts";

export const PAGES = ["figures", "fight", "fair"] as const;
export type Page = (typeof PAGES)[number];

/** What the forecast's window is doing, and what each of its pages shows. */
export class Desk {
  readonly plan = new Plan();
  page: Page = "figures";
  /** Of the fight on show, the rule set and the round, each counted from 0. */
  bout = 0;
  round = 0;
  /** These stand in for the work's own, until the next thing is done. */
  notice = "";
  problem = "";
  /** The monster of the last search, which the plan may since have left. */
  #sought = "";
  readonly #crew = webCrew();
  readonly #forecast: ForecastWork;
  readonly #fight: FightWork;
  readonly #fair: FairWork;

  constructor(onChange: () => void) {
    [this.#forecast, this.#fight, this.#fair] = [new Work(onChange), new Work(onChange), new Work(onChange)];
  }

  get #work(): ForecastWork | FairWork {
    return this.page === "fair" ? this.#fair : this.#forecast;
  }

  /** Some are on show, and more are coming. */
  get hasEstimates(): boolean {
    return this.#work.state === "running" && this.#work.result !== null;
  }

  get isStale(): boolean {
    return this.#work.isStale && this.#work.result !== null;
  }

  /** Loads the workers, so that the first estimate need not wait for them. A failure is told when there is work for them. */
  async prepare(): Promise<void> {
    await Promise.allSettled([this.#crew.ask({ do: "answer" })]);
  }

  /** Does the work of the page on show. */
  async run(): Promise<void> {
    const order = this.page === "fair" ? this.plan.fairOrder() : this.plan.order();
    if (typeof order === "string") this.problem = order;
    else if (this.page === "fair") {
      this.#sought = this.plan.monster;
      await seekFairFight(this.#fair, this.#crew.recall(), order);
    } else {
      this.bout = 0;
      await playForecast(this.#forecast, this.#crew.recall(), order);
      if (this.#forecast.order === order && this.#forecast.state === "done") await this.#showTypical();
    }
  }

  /** A page that has nothing to show yet starts its work. */
  async turnTo(page: Page): Promise<void> {
    this.page = page;
    if (page !== "figures" && this.#work.state === "idle" && (page === "fight" || this.plan.monster)) await this.run();
    else if (this.#forecast.state !== "running") await this.#showTypical();
  }

  async #showTypical(): Promise<void> {
    const typical = this.#forecasts()[this.bout]?.examples.typical;
    if (this.page === "fight" && !this.#wanted && typical !== undefined) await this.showFight(this.bout, typical);
  }

  /** The fight on show, unless it is of an earlier forecast. */
  get #wanted(): FightWork["order"] {
    const { order } = this.#fight;
    return order?.of === this.#forecast.order ? order : null;
  }

  /** By default the same fight, as when other rules are chosen. */
  async showFight(bout: number, fight = this.#wanted?.fight ?? 0): Promise<void> {
    const of = this.#forecast.order;
    Object.assign(this, { page: "fight", bout, round: 0 });
    if (of) await replayFight(this.#fight, this.#crew.recall(), { of, bout, fight });
  }

  /** Makes the foes that many of the monster, and forecasts that. */
  async use(count: number): Promise<void> {
    const [{ roster }, monster] = [this.plan, this.#sought];
    if (!roster.find(monster)) {
      this.problem = t("Forecast.problem.noMonster");
      return;
    }
    this.plan.picked = monster;
    roster.clear("foes");
    roster.add(monster, "foes", count);
    this.page = "figures";
    await this.run();
  }

  async cancel(): Promise<void> {
    this.#work.stop("cancelled");
    await this.#showTypical();
  }

  followPlan(): void {
    this.#forecast.compare(() => this.plan.order());
    this.#fair.compare(() => this.plan.fairOrder());
  }

  close(): void {
    for (const work of [this.#forecast, this.#fight, this.#fair]) work.stop("cancelled");
    this.#crew.dismiss();
  }

  #forecasts(): Forecast[] {
    return this.#forecast.result?.series.map(({ tally }) => forecastOf(tally)) ?? [];
  }

  controlsView(): ControlsView {
    const { state, problem } = this.#work;
    const isFair = this.page === "fair";
    const played = this.#forecast.result?.series.map(({ tally }) => tally.fights) ?? [0];
    const value = isFair ? (this.#fair.result?.found.passes ?? 0) : Math.min(...played);
    const told = state === "idle" || state === "failed" ? null : state;
    const status =
      told && t(isFair ? `Forecast.fair.status.${told}` : `Forecast.status.${told}`, { count: value.toLocaleString() });
    return {
      pages: PAGES.map((key) => ({ key, label: t(`Forecast.page.${key}`), chosen: key === this.page })),
      runLabel: isFair ? t("Forecast.fair.run") : t("Forecast.run", { fights: FIGHTS.toLocaleString() }),
      isRunning: state === "running",
      progress: { value, max: isFair ? PASSES.length : FIGHTS },
      status: this.notice || (status ?? ""),
      problem: this.problem || problem || (this.page === "fight" && this.#wanted ? this.#fight.problem : ""),
    };
  }

  figuresView(prefix: string): FiguresView {
    const { order, result } = this.#forecast;
    return {
      prefix,
      tactics: STATED_TACTICS.map((name) => t(`Forecast.tactics.${name}`, STATED_FIGURES)),
      results: order && result && resultsView(order, this.#forecasts(), result.unplayed),
    };
  }

  fightView(): FightView {
    const [wanted, replay] = [this.#wanted, this.#fight.result];
    const bouts = this.#forecast.order?.bouts ?? [];
    const encounter = bouts[this.bout]?.encounter;
    const examples = this.#forecasts()[this.bout]?.examples ?? {};
    return {
      examples: EXAMPLES.flatMap((name) => {
        const fight = examples[name];
        const label = t(`Forecast.fight.example.${name}`);
        return fight === undefined ? [] : [{ key: `${this.bout} ${fight}`, label, chosen: fight === wanted?.fight }];
      }),
      ruleSets:
        bouts.length > 1 ? bouts.map(({ label }, at) => ({ key: String(at), label, chosen: at === this.bout })) : [],
      number: wanted ? String(shownNumber(wanted.fight)) : "",
      log: wanted && replay && encounter ? fightLogView(replay, encounter, wanted.of.cast, this.round) : null,
    };
  }

  fairView(): FairView {
    const monsters = this.plan.monsters();
    return { monsters, hasMonster: monsters.some(({ chosen }) => chosen), answer: fairAnswerView(this.#fair) };
  }
}
