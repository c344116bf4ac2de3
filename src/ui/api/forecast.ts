import * as v from "valibot";
import type { SideName } from "../../forecast/fights/encounter.ts";
import { TERMS } from "../../forecast/runs/terms.ts";
import { type ForecastReport, playForReport } from "../../forecast/runs/report.ts";
import { t } from "../../foundry/core/i18n.ts";
import { orderOf } from "../forecast/orders.ts";
import { recruitOfActor } from "../forecast/recruits.ts";
import { Roster } from "../forecast/roster.ts";
import { wholeRuleSets } from "../forecast/rule-sets.ts";
import { failureText, webCrew } from "../forecast/web-crew.ts";
import { checkedBy } from "./checked.ts";
import { ApiError, participantOf, type Who } from "./who.ts";

const Somebody = v.custom<Who>((who) => typeof who === "string" || (typeof who === "object" && who !== null));
const Several = v.strictObject({ who: Somebody, count: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Side = v.array(v.lazy((entry) => (typeof entry === "object" && entry && "who" in entry ? Several : Somebody)));

const OptionsSchema = v.strictObject({ party: v.optional(Side), foes: Side, ...TERMS });
export type ForecastOptions = v.InferInput<typeof OptionsSchema>;

function enrol(roster: Roster, side: SideName, entries: v.InferOutput<typeof Side>): void {
  for (const entry of entries) {
    const { who, count } = typeof entry === "object" && "who" in entry ? entry : { who: entry, count: 1 };
    const isGuest = who instanceof Actor && Boolean(who.pack);
    if (isGuest) roster.guests.set(who.uuid, recruitOfActor(who));
    roster.add(isGuest ? who.uuid : participantOf(who).id, side, count);
  }
}

/** Under the world's rules, with no window. */
export async function forecast(options: ForecastOptions): Promise<ForecastReport> {
  if (!game.user.isGM) throw new ApiError(t("Forecast.problem.gmOnly"));
  const { party, foes, fights, ...terms } = checkedBy(OptionsSchema, { ...options });
  const roster = new Roster();
  if (party) enrol(roster, "party", party);
  else roster.addUsualParty();
  enrol(roster, "foes", foes);
  const order = orderOf(roster, wholeRuleSets().slice(0, 1), terms);
  if (typeof order === "string") throw new ApiError(order);
  const crew = webCrew();
  try {
    return await playForReport(crew, { encounter: order.bouts[0].encounter, seed: order.seed }, fights, order.cast);
  } catch (error) {
    throw new ApiError(failureText(error), { cause: error });
  } finally {
    crew.dismiss();
  }
}
