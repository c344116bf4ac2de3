import { dequal } from "dequal";
import { FIGHTS, MOST_ROUNDS, SIDE_NAMES } from "../../forecast/fights/encounter.ts";
import type { Forecast } from "../../forecast/fights/simulation.ts";
import { inBackground, t } from "../../foundry/core/i18n.ts";
import { delay } from "../../foundry/dice/rolls.ts";
import { type Participant, participantsIn, selectedParticipants } from "../../foundry/world/participants.ts";
import type { ForecastView, PlanView } from "../contexts/forecast.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { type Commands, controlValue, type Listeners, SetupWindow, type WindowControl } from "../windows/window.ts";
import { Forecaster } from "./forecaster.ts";
import { keepTyping, NUMBER_BOXES, readBox } from "./number-boxes.ts";
import { type Order, Plan } from "./plan.ts";
import { resultsView } from "./results.ts";
import { watchWorld } from "./watch-world.ts";

const TACTICS = ["field", "targets", "weapons", "ending", "aftermath", "omitted"] as const;

/** A large party's charts are slow to draw, and would otherwise leave the page no time to hear Cancel. */
async function restAfterDrawing(began: number): Promise<void> {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  await delay(2 * (performance.now() - began));
}

const PARTS = {
  plan: { template: templatePath("forecast/plan"), scrollable: [""] },
  controls: { template: templatePath("forecast/controls") },
  results: { template: templatePath("forecast/results"), scrollable: [""] },
};

/** Plays an encounter many times over, under several rule sets. It changes nothing in the world. */
export class ForecastWindow extends SetupWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: "wpg-forecast",
    classes: ["wpg-forecast"],
    window: { title: "WPG.Forecast.title", icon: "fa-solid fa-chart-simple", resizable: true },
    position: { width: 1060, height: 780 },
  };

  static override PARTS = PARTS;

  readonly #plan = new Plan();
  /** The last figures, which are announced only once they are drawn. */
  #finished: unknown = null;
  readonly #forecaster = new Forecaster({
    onForecasts: (forecasts) => {
      this.#forecasts = forecasts;
      this.#finished = this.#forecaster.running ? null : forecasts;
      inBackground(this.#drawResults());
    },
    onFailure: (cause) => {
      this.#say("", t("Forecast.problem.worker", { cause }));
    },
  });
  #order: Order | null = null;
  #forecasts: readonly Forecast[] = [];
  #isStale = false;
  #drawing = false;
  #planShown: PlanView | null = null;
  readonly #stopWatching = watchWorld(() => {
    if (this.rendered) inBackground(this.#followWorld());
  });

  protected readonly commands: Commands = {
    combat: () => this.#fill(game.combat ? participantsIn(game.combat) : [], "Forecast.problem.noCombat"),
    selected: () => this.#fill(selectedParticipants(), "Forecast.problem.noSelection"),
    add: (value) => {
      const side = SIDE_NAMES.find((name) => name === value);
      const choice = side && this.#plan.chosen[side];
      if (choice) this.#plan.roster.add(choice, side);
      return this.#drawPlan();
    },
    swap: async (key) => {
      this.#plan.roster.changeSides(key);
      await this.#drawPlan();
      this.focusOn(`[data-command=swap][data-value$="${key.slice(key.indexOf("-"))}"]`);
    },
    remove: async (key) => {
      this.#plan.roster.remove(key);
      await this.#drawPlan();
      this.focusOn("select");
    },
    run: () => {
      this.#run();
    },
    cancel: () => {
      this.#forecaster.stop();
      this.#say("Forecast.status.cancelled");
      this.#forecaster.prepare();
    },
  };

  protected override readonly listeners: Listeners = {
    change: (control) => {
      this.#changed(control);
    },
  };

  constructor() {
    super();
    if (game.user.isGM)
      this.#plan.roster.fill(game.combat ? participantsIn(game.combat) : selectedParticipants(), game.combat);
  }

  protected view(): ForecastView {
    const limits = { fights: FIGHTS.toLocaleString(), rounds: MOST_ROUNDS };
    this.#forecaster.prepare();
    return {
      prefix: this.id,
      fights: FIGHTS,
      runLabel: t("Forecast.run", limits),
      tactics: TACTICS.map((name) => t(`Forecast.tactics.${name}`, limits)),
      plan: this.#plan.view(),
      isStale: this.#isStale,
      results: this.#order && this.#forecasts.length ? resultsView(this.#order, this.#forecasts) : null,
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#forecaster.stop();
    this.#stopWatching();
  }

  #fill(participants: readonly Participant[], ifNone: string): Promise<unknown> {
    const left = participants.length ? this.#plan.roster.fill(participants, game.combat) : 0;
    this.#say(left ? "Forecast.status.leftOut" : "", participants.length ? "" : t(ifNone), left);
    return this.#drawPlan();
  }

  /** The plan is not drawn again for these, since that would swallow the click that took the focus away. */
  #changed(control: WindowControl): void {
    const plan = this.#plan;
    const { name, value } = control;
    const ticked = controlValue(control) === true;
    const side = SIDE_NAMES.find((each) => each === name);
    if (side) plan.chosen[side] = value;
    else if (name === "switched") plan.switched = value;
    else if (name === "morale") plan.morale = ticked;
    else if (name === "wholeSet") plan.wholeSets[ticked ? "add" : "delete"](value);
    else this.#write("[role=alert]", this.#takeNumbers());
    this.#showPlanAsIs();
  }

  /** Brings the totals and the mark on the results up to date, without drawing the plan again. */
  #showPlanAsIs(): void {
    const plan = this.#plan;
    for (const each of SIDE_NAMES) this.#write(`[data-size="${each}"]`, String(plan.roster.size(each)));
    this.#planShown = plan.view();
    this.#markIfStale();
  }

  /** Puts every number typed into the plan, and gives the first reason why one could not be. */
  #takeNumbers(): string {
    const problems = [...this.element.querySelectorAll<HTMLInputElement>(NUMBER_BOXES)].map((box) => {
      const reading = readBox(box);
      const { key } = box.dataset;
      if (typeof reading === "string") return reading;
      if (key) this.#plan.roster.setCount(key, reading);
      else this.#plan.seed = reading;
      return "";
    });
    return problems.find(Boolean) ?? "";
  }

  #run(): void {
    const problem = game.user.isGM ? this.#takeNumbers() : t("Forecast.problem.gmOnly");
    const order = problem || this.#plan.order();
    if (typeof order === "string") {
      this.#say("", order);
      return;
    }
    this.#order = order;
    this.#isStale = false;
    this.#forecasts = [];
    this.#forecaster.start(order.job);
    if (this.#forecaster.running) this.#say("Forecast.status.running");
  }

  /** Results are stale for as long as Play would play anything else. */
  #markIfStale(): void {
    this.#isStale = this.#order !== null && !dequal(this.#order, this.#plan.order());
    this.element.querySelector(".wpg-forecast-stale")?.toggleAttribute("hidden", !this.#isStale);
  }

  /** Most changes to the world leave the plan as it is. */
  async #followWorld(): Promise<void> {
    if (dequal(this.#planShown, this.#plan.view())) this.#markIfStale();
    else await this.#drawPlan();
  }

  async #drawPlan(): Promise<void> {
    const restoreTyping = keepTyping(this.element);
    await this.render({ parts: ["plan"] });
    if (!this.rendered) return;
    if (restoreTyping()) this.#write("[role=alert]", this.#takeNumbers());
    this.#showPlanAsIs();
  }

  /** Estimates that come faster than they can be drawn are skipped. */
  async #drawResults(): Promise<void> {
    if (this.#drawing) return;
    this.#drawing = true;
    try {
      for (let drawn: unknown = null; drawn !== this.#forecasts && this.rendered;) {
        drawn = this.#forecasts;
        const began = performance.now();
        await this.render({ parts: ["results"] });
        this.#showProgress();
        if (this.#forecaster.running) await restAfterDrawing(began);
        else if (drawn === this.#finished) this.#say("Forecast.status.done");
      }
    } finally {
      this.#drawing = false;
    }
  }

  #write(selector: string, text: string): void {
    this.element.querySelector(selector)?.replaceChildren(text);
  }

  #showProgress(): void {
    if (this.rendered)
      this.element.querySelector("progress")?.setAttribute("value", String(this.#forecasts[0]?.fights ?? 0));
  }

  /** The controls are changed in place, so that they keep the focus and a screen reader hears the news. */
  #say(status: string, problem = "", count = this.#forecasts[0]?.fights ?? 0): void {
    if (!this.rendered) return;
    this.#write("[role=status]", status && t(status, { count: count.toLocaleString() }));
    this.#write("[role=alert]", problem);
    this.#showProgress();
    const cancel = this.element.querySelector<HTMLButtonElement>("[data-command=cancel]");
    if (cancel?.matches(":focus") && !this.#forecaster.running) this.focusOn("[data-command=run]");
    cancel?.toggleAttribute("disabled", !this.#forecaster.running);
  }
}
