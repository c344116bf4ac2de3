/** Turns two sides into what the workers play, or says why they cannot be played. */
import {
  type Encounter,
  type EncounterProblem,
  MOST_CREATURES,
  problemWith,
  type SideName,
  sizeProblem,
} from "../../forecast/fights/encounter.ts";
import { type Cast, castOf, type Entrant } from "../../forecast/runs/entrant.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { RuleSet } from "./rule-sets.ts";

export type Terms = Required<Pick<Encounter, "morale" | "distance" | "spending">> & { readonly seed: number };

export interface Sides {
  size(side: SideName): number;
  entrants(side: SideName, rules: Rules): Entrant[];
}

interface Labelled {
  readonly label: string;
  readonly encounter: Encounter;
}

/** The same two sides under each of several rule sets, with the names by which the results are shown. */
export interface Order {
  readonly seed: number;
  readonly bouts: readonly [Labelled, ...Labelled[]];
  readonly cast: Cast;
}

function explain(problem: EncounterProblem, cast?: Cast): string {
  return t(`Forecast.problem.${problem.problem}`, {
    ...problem,
    most: MOST_CREATURES,
    ...("side" in problem && { side: t(`Forecast.side.${problem.side}`) }),
    ...("index" in problem && { name: cast?.[problem.side][problem.index]?.name ?? "" }),
  });
}

export function orderOf(sides: Sides, ruleSets: readonly RuleSet[], { seed, ...terms }: Terms): Order | string {
  if (!game.user.isGM) return t("Forecast.problem.gmOnly");
  const ofSize = sizeProblem({ party: sides.size("party"), foes: sides.size("foes") });
  if (ofSize) return explain(ofSize);
  const [first, ...others] = ruleSets.map(({ label, rules }) => {
    const [party, foes] = [sides.entrants("party", rules), sides.entrants("foes", rules)];
    return { label, rules, party, foes };
  });
  if (!first) return t("Forecast.problem.noRules");
  const creatures = (side: Entrant[]): Encounter["party"] => side.map(({ creature }) => creature);
  const labelled = ({ label, rules, party, foes }: typeof first): Labelled => {
    return { label, encounter: { ...terms, rules, party: creatures(party), foes: creatures(foes) } };
  };
  const [bouts, cast] = [[labelled(first), ...others.map(labelled)] as const, castOf(first)];
  const problem = bouts.map(({ encounter }) => problemWith(encounter)).find(Boolean);
  return problem ? explain(problem, cast) : { seed, bouts, cast };
}
