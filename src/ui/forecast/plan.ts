import {
  type Encounter,
  type EncounterProblem,
  MOST_CREATURES,
  problemWith,
  SIDE_NAMES,
  type SideName,
  sizeProblem,
} from "../../forecast/fights/encounter.ts";
import type { Job } from "../../forecast/fights/progress.ts";
import { t } from "../../foundry/core/i18n.ts";
import { sheetOf } from "../../foundry/data/sheets.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { identityOf } from "../../foundry/world/secrets.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { PlanView } from "../contexts/forecast.ts";
import { Roster } from "./roster.ts";
import { switchedRuleSets, wholeRuleSets, WORLD } from "./rule-sets.ts";

/** A job, with the names by which its results are shown. */
export interface Order {
  readonly job: Job;
  readonly ruleSets: readonly string[];
  readonly party: readonly string[];
}

/** What the GM has chosen to forecast. */
export class Plan {
  readonly roster = new Roster();
  readonly wholeSets = new Set([WORLD]);
  /** The packet to switch; blank for none. */
  switched = "";
  /** The actor picked in each side's list, for Add. */
  readonly chosen: Record<SideName, string> = { party: "", foes: "" };
  morale = true;
  seed = 1;

  /** The order for the worker, or why there can be none. */
  order(): Order | string {
    const { roster, morale, seed } = this;
    const ruleSets = [
      ...wholeRuleSets().filter(({ key }) => this.wholeSets.has(key)),
      ...switchedRuleSets().filter(({ key }) => key === this.switched),
    ];
    const ofSize = sizeProblem({ party: roster.size("party"), foes: roster.size("foes") });
    if (ofSize) return this.#explain(ofSize);
    if (!ruleSets.length) return t("Forecast.problem.noRules");
    const encounters = ruleSets.map(({ rules }): Encounter => {
      return { rules, morale, party: this.#creatures("party", rules), foes: this.#creatures("foes", rules) };
    });
    const problem = encounters.map(problemWith).find(Boolean);
    if (problem) return this.#explain(problem);
    return { job: { encounters, seed }, ruleSets: ruleSets.map(({ label }) => label), party: roster.names("party") };
  }

  /** A sheet's numbers depend on the base game, so each rule set reads it afresh. */
  #creatures(side: SideName, rules: Rules): Creature[] {
    return this.roster
      .entries(side)
      .flatMap(({ participant, count }) => Array<Creature>(count).fill(creatureOfActor(participant.actor, rules)));
  }

  #explain(problem: EncounterProblem): string {
    return t(`Forecast.problem.${problem.problem}`, {
      ...problem,
      most: MOST_CREATURES,
      ...("side" in problem && { side: t(`Forecast.side.${problem.side}`) }),
      ...("index" in problem && { name: this.roster.names(problem.side)[problem.index] ?? "" }),
    });
  }

  view(): PlanView {
    const { roster, morale, seed } = this;
    const sides = SIDE_NAMES.map((side) => ({
      side,
      title: t(`Forecast.side.${side}`),
      size: roster.size(side),
      chosen: this.chosen[side],
      entries: roster.entries(side).map(({ key, participant, count }) => {
        const { name, img } = identityOf(participant);
        return {
          key,
          name,
          img,
          count,
          hp: t("Forecast.hp", { hp: sheetOf(participant.actor).system.hp.value }),
          countLabel: t("Forecast.howMany", { name }),
          swapLabel: t("Forecast.changeSides", { name }),
          removeLabel: t("Forecast.remove", { name }),
        };
      }),
    }));
    return {
      sides,
      morale,
      seed,
      actors: game.actors.contents
        .map(({ uuid, name }) => ({ uuid, name }))
        .sort((a, b) => a.name.localeCompare(b.name)),
      wholeSets: wholeRuleSets().map(({ key, label }) => ({ key, label, chosen: this.wholeSets.has(key) })),
      switchedSets: switchedRuleSets().map(({ key, label }) => ({ key, label, chosen: key === this.switched })),
    };
  }
}
