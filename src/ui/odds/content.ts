import type { Attempt } from "../../forecast/odds/query.ts";
import { t } from "../../foundry/core/i18n.ts";
import { asksRange } from "../../foundry/world/arms.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { reckonOdds } from "../../foundry/world/odds.ts";
import { actingParticipant } from "../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { maneuverWeapon } from "../../rules/actions/routines.ts";
import { namedBy } from "../../rules/model/intent.ts";
import { MANEUVER_NAMES } from "../../rules/packets/maneuvers/maneuvers.ts";
import { weaponsOf } from "../commands/attack.ts";
import { foesOf } from "../commands/selection.ts";
import { grappledWith } from "../commands/maneuver.ts";
import { blockText } from "../format/block.ts";
import { type OddsView, oddsView } from "./view.ts";

export interface OddsContent extends OddsView {
  readonly heading: string;
  readonly problem?: string;
  /** A first estimate, which asking again will improve. */
  readonly provisional?: boolean;
}

/** What a plain click on the button would raise; for several blows, the first. Null for a maneuver with no target. */
function intentOf(actor: Actor.Implementation, data: DOMStringMap): Attempt | null {
  const participant = actingParticipant(actor);
  const maneuver = MANEUVER_NAMES.find((name) => name === data["wpgManeuver"]);
  if (!maneuver) {
    const { wpgAttack = "" } = data;
    const aimed = { by: participant.id, target: foesOf(participant)[0]?.id ?? null };
    return { do: "attack", ...aimed, weapon: wpgAttack || null, thrown: "wpgThrown" in data };
  }
  const creature = creatureOfActor(actor);
  const target = grappledWith(creature, maneuver) ?? foesOf(participant)[0] ?? null;
  return (
    target && {
      do: "maneuver",
      by: participant.id,
      target: target.id,
      maneuver,
      weapon: maneuverWeapon(creature, maneuver),
    }
  );
}

/** What the tooltip of an attack or maneuver button says; null if this user may know nothing of it. */
export function contentFor(actor: Actor.Implementation, data: DOMStringMap): OddsContent | null {
  const intent = intentOf(actor, data);
  if (!intent) return { heading: t("Odds.title"), lines: [], notes: [t("Odds.noTarget")] };
  const snapshot = readSnapshot(namedBy(intent));
  const { odds, settled } = reckonOdds(intent, snapshot);
  if (odds.kind === "unknown") return null;
  const target = snapshot.participants.get(intent.target ?? "");
  const name = target && nameFor(identityOf(target, snapshot.combat));
  const heading =
    name === undefined ? t("Odds.title") : t("full" in data ? "Odds.firstBlow" : "Odds.against", { name });
  if (odds.kind === "blocked") return { heading, lines: [], notes: [], problem: blockText(odds.block, snapshot) };
  const weapons = weaponsOf(creatureOfActor(actor), intent.do === "attack" ? [intent.weapon] : []);
  const lacksRange = asksRange(actingParticipant(actor), target ? [target] : [], weapons, "wpgThrown" in data);
  const { lines, notes } = oddsView(odds, target !== undefined);
  const caveats = lacksRange ? [...notes.filter((note) => note !== t("Odds.exact")), t("Odds.noRange")] : notes;
  return { heading, provisional: !settled, lines, notes: caveats };
}
