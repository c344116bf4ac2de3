/** The selected creatures attack, one after another. */
import { t, warn } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { asksRange } from "../../foundry/world/arms.ts";
import { actingParticipant, type Participant } from "../../foundry/world/participants.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { weaponsAgainst } from "../../rules/game/choices.ts";
import { distance } from "../../rules/mechanics/distance.ts";
import { isRanged, type Weapon } from "../../rules/model/item.ts";
import { askRange, attackWith, isAlive } from "./attack.ts";
import { overrides, type Refusal } from "./attempt.ts";
import { foesOf, ownSelection } from "./selection.ts";

const MOST_REASONS = 5;

/** The nearest of the foes, and the weapons to use on them. Those who have a choice spread their blows. */
function planOf(
  { id }: Participant,
  foes: readonly Participant[],
  index: number,
): { targets: Participant[]; weapons: Weapon[] } | null {
  const { situation } = readSnapshot([id, ...foes.map((foe) => foe.id)]);
  const { creatures, field } = situation;
  const by = creatures.get(id);
  if (!by) return null;
  const feetTo = (foe: Participant): number => distance(field, by, creatures.get(foe.id) ?? by) ?? 0;
  const feet = Math.min(...foes.map(feetTo));
  const nearest = foes.filter((foe) => feetTo(foe) === feet);
  const first = index % Math.max(1, nearest.length);
  const targets = [...nearest.slice(first), ...nearest.slice(0, first)];
  const weapons = weaponsAgainst(worldRules(), situation, by, targets[0]?.id ?? null, (weapon) => !isRanged(weapon));
  return { targets, weapons };
}

/** Each attacks in turn, and a range is asked once for all. Gives those who were refused. */
async function attackTogether(
  actors: readonly Actor.Implementation[],
  override: boolean,
): Promise<Map<Actor.Implementation, Refusal>> {
  const refused = new Map<Actor.Implementation, Refusal>();
  let range: number | null | undefined;
  for (const [index, actor] of actors.entries()) {
    const participant = actingParticipant(actor);
    const foes = foesOf(participant);
    // Once the last target has fallen the rest have nothing to do. The first is told why.
    if (index && !foes.every(isAlive)) break;
    const plan = planOf(participant, foes, index);
    if (!plan) continue;
    const { targets, weapons } = plan;
    if (range === undefined && asksRange(participant, targets, weapons, false)) range = await askRange();
    if (range === null) break;
    const onRefusal = (refusal: Refusal): boolean => {
      if (override && refusal.mayOverride) return true;
      refused.set(actor, refusal);
      return false;
    };
    const ids = weapons.map(({ id }) => id);
    await attackWith(actor, ids, { scripted: true, full: true, targets, range, onRefusal });
  }
  return refused;
}

function together(refusals: readonly Refusal[]): Refusal {
  const texts = [...new Set(refusals.map(({ text }) => text))];
  const count = texts.length - MOST_REASONS;
  return {
    text: [...texts.slice(0, MOST_REASONS), ...(count > 0 ? [t("Ask.moreBlocked", { count })] : [])].join(" "),
    mayOverride: refusals.some(({ mayOverride }) => mayOverride),
  };
}

/** Each selected creature makes its usual attack on the nearest target. Those who cannot are told of together. */
export async function attackWithSelected(): Promise<void> {
  const actors = ownSelection();
  if (!actors.length) warn(t("Notice.noSelection"));
  const refused = await attackTogether(actors, false);
  if (!refused.size || !(await overrides(together([...refused.values()])))) return;
  const still = await attackTogether([...refused.keys()], true);
  if (still.size) warn(together([...still.values()]).text);
}
