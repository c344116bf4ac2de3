import type { AnyObject } from "fvtt-types/utils";
import type { Id } from "../../engine/values.ts";
import { SIDE_NAMES, SPENDINGS } from "../../forecast/fights/encounter.ts";
import { inBackground, t } from "../../foundry/core/i18n.ts";
import { type Participant, participantsIn, selectedParticipants } from "../../foundry/world/participants.ts";
import type { ForecastView } from "../contexts/forecast-pages.ts";
import type { PlanView } from "../contexts/forecast.ts";
import { patch } from "../rendering/patch.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { type Commands, controlValue, type Listeners, SetupWindow, type WindowControl } from "../windows/window.ts";
import { Desk, PAGES } from "./desk.ts";
import { keepMarks, readBox, takeNumbers } from "./number-boxes.ts";
import { paced } from "./paced.ts";
import type { Recruit } from "./recruits.ts";
import { watchWorld } from "./watch-world.ts";

const PARTS = {
  plan: { template: templatePath("forecast/plan") },
  controls: { template: templatePath("forecast/controls") },
  page: {
    template: templatePath("forecast/page"),
    templates: (
      [
        "forecast/results",
        "forecast/fight",
        "forecast/fair",
        "forecast/unplayed",
        "play/card",
        "play/dice",
        "play/chips",
        "play/victims",
      ] as const
    ).map(templatePath),
  },
};

/** Plays an encounter many times over, shows any one fight, and finds a fair one. It changes nothing in the world. */
export class ForecastWindow extends SetupWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: "wpg-forecast",
    classes: ["wpg-forecast"],
    window: { title: "WPG.Forecast.title", icon: "fa-solid fa-chart-simple", resizable: true },
    position: { width: 1100, height: 800 },
  };

  static override PARTS = PARTS;

  readonly #desk = new Desk(paced(() => this.#drawProgress()));
  readonly #plan = this.#desk.plan;
  /** Kept until the plan or the world changes, since it reads every sheet. */
  #planView: PlanView | null = null;
  readonly #shown = new Map<string, HTMLElement>();
  readonly #stopWatching = watchWorld(() => {
    inBackground(this.#drawAll());
  });

  protected readonly commands: Commands = {
    combat: () => this.#fill(game.combat ? participantsIn(game.combat) : [], "Forecast.problem.noCombat"),
    selected: () => this.#fill(selectedParticipants(), "Forecast.problem.noSelection"),
    add: (value) =>
      this.#act(() => {
        const side = SIDE_NAMES.find((name) => name === value);
        if (side && this.#plan.chosen[side]) this.#plan.roster.add(this.#plan.chosen[side], side);
      }),
    swap: (key) =>
      this.#act(
        () => {
          this.#plan.roster.changeSides(key);
        },
        `[data-command=swap][data-value$="${key.slice(key.indexOf("-"))}"]`,
      ),
    remove: (key) =>
      this.#act(() => {
        this.#plan.roster.remove(key);
      }, "select"),
    page: (name) => this.#act(() => this.#desk.turnTo(PAGES.find((page) => page === name) ?? "figures")),
    run: () => this.#act(() => this.#desk.problem || this.#desk.run()),
    cancel: () => this.#act(() => this.#desk.cancel(), "[data-command=run]"),
    use: (count) => this.#act(() => this.#desk.problem || this.#desk.use(Number(count)), "[data-command=run]"),
    show: (value) => {
      const [bout = 0, fight] = value.split(" ").map(Number);
      return this.#act(
        () => this.#desk.showFight(bout, fight),
        this.#desk.page === "fight" ? "" : ".wpg-forecast-page",
      );
    },
    showNumber: () => this.#act(() => this.#showNumber()),
    round: (place) => this.#act(() => (this.#desk.round = Number(place))),
    nextRound: (place) => this.#act(() => (this.#desk.round = Number(place)), ".wpg-fight-rounds [aria-pressed=true]"),
  };

  protected override readonly listeners: Listeners = {
    change: (control) => control.name !== "fight" && this.#act(() => this.#changed(control)),
  };

  constructor() {
    super();
    if (!game.user.isGM) return;
    this.#plan.roster.fill(game.combat ? participantsIn(game.combat) : selectedParticipants(), game.combat);
    this.#plan.roster.addUsualParty();
    inBackground(this.#desk.prepare());
  }

  /** Opens at the search. A window that is open already keeps its party. `guest` is for a monster that is not in the world. */
  async findFairFight(monster: Id, guest?: Recruit): Promise<void> {
    const { roster } = this.#plan;
    if (!this.rendered) for (const side of SIDE_NAMES) roster.clear(side);
    roster.addUsualParty();
    if (guest) roster.guests.set(monster, guest);
    this.#plan.picked = monster;
    this.#desk.page = "fair";
    await this.render({ force: true });
    await this.#act(() => this.#desk.problem || this.#desk.run());
  }

  protected view(): ForecastView {
    const desk = this.#desk;
    const { page, isStale } = desk;
    return {
      prefix: this.id,
      plan: (this.#planView ??= this.#plan.view()),
      controls: desk.controlsView(),
      page,
      isStale,
      figures: page === "figures" ? desk.figuresView(this.id) : null,
      fight: page === "fight" ? desk.fightView() : null,
      fair: page === "fair" ? desk.fairView() : null,
    };
  }

  /** Each part is mended in place, so that typing, the focus and a click all survive the estimates that keep coming. */
  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: AnyObject): void {
    const parts = Object.entries(result);
    if (parts.every(([name]) => this.#shown.get(name)?.isConnected)) {
      const markAgain = keepMarks(content);
      for (const [name, fresh] of parts) patch(this.#shown.get(name) ?? fresh, fresh);
      markAgain();
      return;
    }
    for (const [name, fresh] of parts) this.#shown.set(name, fresh);
    result["page"]?.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target as Element).matches("[name=fight]")) return;
      event.preventDefault();
      inBackground(this.#act(() => this.#showNumber()));
    });
    super._replaceHTML(result, content, options);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#desk.close();
    this.#stopWatching();
  }

  /** Takes up what was typed, does the deed and draws what came of it. Long work goes on meanwhile. */
  async #act(deed: () => unknown, thenFocus = ""): Promise<void> {
    Object.assign(this.#desk, { notice: "", problem: takeNumbers(this.element, this.#plan) });
    inBackground(Promise.resolve(deed()));
    await this.#drawAll();
    if (thenFocus && this.rendered) this.focusOn(thenFocus);
  }

  #fill(participants: readonly Participant[], ifNone: string): Promise<void> {
    return this.#act(() => {
      const count = participants.length ? this.#plan.roster.fill(participants, game.combat) : 0;
      if (count) this.#desk.notice = t("Forecast.status.leftOut", { count });
      this.#desk.problem = participants.length ? "" : t(ifNone);
    });
  }

  async #changed(control: WindowControl): Promise<void> {
    const plan = this.#plan;
    const { name, value } = control;
    const ticked = controlValue(control) === true;
    const side = SIDE_NAMES.find((each) => each === name);
    if (side) plan.chosen[side] = value;
    else if (name === "switched") plan.switched = value;
    else if (name === "wholeSet") plan.wholeSets[ticked ? "add" : "delete"](value);
    else if (name === "morale") plan.terms = { ...plan.terms, morale: ticked };
    else if (name === "spending")
      plan.terms = { ...plan.terms, spending: SPENDINGS.find((each) => each === value) ?? "freely" };
    else if (name === "bout") await this.#desk.showFight(Number(value));
    else if (name === "monster") {
      plan.picked = value;
      await this.#desk.run();
    }
  }

  async #showNumber(): Promise<void> {
    const box = this.element.querySelector<HTMLInputElement>("[name=fight]");
    const number = box ? readBox(box) : "";
    if (typeof number === "string") this.#desk.problem = number;
    else await this.#desk.showFight(this.#desk.bout, number - 1);
  }

  async #drawAll(): Promise<void> {
    if (!this.rendered) return;
    this.#planView = null;
    this.#desk.followPlan();
    await this.render();
  }

  /** Says whether more estimates are coming. */
  async #drawProgress(): Promise<boolean> {
    const { hasEstimates } = this.#desk;
    if (this.rendered) await this.render({ parts: ["controls", "page"] });
    return hasEstimates;
  }
}
