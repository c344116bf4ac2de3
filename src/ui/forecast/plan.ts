import * as v from "valibot";
import type { Id } from "../../engine/values.ts";
import { SIDE_NAMES, type SideName, SPENDINGS } from "../../forecast/fights/encounter.ts";
import { TERMS } from "../../forecast/runs/terms.ts";
import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import type { Choice, PlanView, SideView } from "../contexts/forecast.ts";
import { type Order, orderOf, type Sides, type Terms } from "./orders.ts";
import { Roster } from "./roster.ts";
import { type RuleSet, switchedRuleSets, wholeRuleSets, WORLD } from "./rule-sets.ts";

const USUAL_TERMS: Terms = v.getDefaults(v.omit(v.object(TERMS), ["fights"]));

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

/** What the GM has chosen to forecast. */
export class Plan {
  readonly roster = new Roster();
  readonly wholeSets = new Set([WORLD]);
  /** The packet to switch; blank for none. */
  switched = "";
  /** The actor picked in each side's list, for Add. */
  readonly chosen: Record<SideName, string> = { party: "", foes: "" };
  terms = USUAL_TERMS;
  /** Whom a fair fight is sought against. Until one is picked, it is the first of the foes. */
  picked: Id | null = null;

  get monster(): Id {
    return this.picked ?? this.roster.entries("foes")[0]?.id ?? "";
  }

  order(): Order | string {
    return orderOf(this.roster, this.#ruleSets(), this.terms);
  }

  /** The party against one of the monster, under the first of the rule sets. */
  fairOrder(): Order | string {
    const { roster } = this;
    const monster = roster.find(this.monster);
    if (!monster) return t("Forecast.problem.noMonster");
    const sides: Sides = {
      size: (side) => (side === "party" ? roster.size(side) : 1),
      entrants: (side, rules) => (side === "party" ? roster.entrants(side, rules) : [monster(rules)]),
    };
    return orderOf(sides, this.#ruleSets().slice(0, 1), this.terms);
  }

  #ruleSets(): RuleSet[] {
    return [
      ...wholeRuleSets().filter(({ key }) => this.wholeSets.has(key)),
      ...switchedRuleSets().filter(({ key }) => key === this.switched),
    ];
  }

  /** Those at hand first, and then the world's. */
  monsters(): Choice[] {
    const { roster, monster } = this;
    const atHand = new Set([monster, ...roster.guests.keys(), ...roster.entries("foes").map(({ id }) => id)]);
    const inWorld = game.actors.filter(({ type, uuid }) => String(type) === "monster" && !atHand.has(uuid));
    return [
      ...[...atHand].flatMap((key) => {
        const recruit = roster.find(key);
        return recruit ? [{ key, label: recruit(worldRules()).name }] : [];
      }),
      ...inWorld.toSorted(byName).map(({ uuid, name }) => ({ key: uuid, label: name })),
    ].map((choice) => ({ ...choice, chosen: choice.key === monster }));
  }

  #sideView(side: SideName): SideView {
    return {
      side,
      title: t(`Forecast.side.${side}`),
      size: this.roster.size(side),
      chosen: this.chosen[side],
      entries: this.roster.entries(side).map(({ key, recruit, count }) => {
        const { name, img, creature } = recruit(worldRules());
        return {
          key,
          name,
          img,
          count,
          hp: t("Forecast.hp", { hp: creature.hp }),
          countLabel: t("Forecast.howMany", { name }),
          swapLabel: t("Forecast.changeSides", { name }),
          removeLabel: t("Forecast.remove", { name }),
        };
      }),
    };
  }

  view(): PlanView {
    const { morale, seed, distance, spending } = this.terms;
    return {
      sides: SIDE_NAMES.map((side) => this.#sideView(side)),
      morale,
      seed,
      distance,
      spendings: SPENDINGS.map((key) => ({ key, label: t(`Forecast.spending.${key}`), chosen: key === spending })),
      actors: game.actors.contents.map(({ uuid, name }) => ({ uuid, name })).sort(byName),
      wholeSets: wholeRuleSets().map(({ key, label }) => ({ key, label, chosen: this.wholeSets.has(key) })),
      switchedSets: switchedRuleSets().map(({ key, label }) => ({ key, label, chosen: key === this.switched })),
    };
  }
}
