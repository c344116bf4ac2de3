/** Combat on the world's clock. The host moves its own clock for each round, so only the rules' is moved here. */
import { SECONDS_PER_ROUND, SECONDS_PER_TURN } from "../engine/durations.ts";
import type { Id } from "../engine/values.ts";
import type { CombatState, Host } from "./host.ts";
import { almanacIn, leadOf } from "./time-record.ts";

/** In a fight, a lead of less than this is its rounds' own: a module may make them longer, or move the clock first. */
export const ROUNDS_OWN_SECONDS = 15;

/** Counts the rounds up to `round`. A combat is first counted from where it is found, so an old one moves nothing. */
export async function countRounds(host: Host, { id, tracker }: CombatState, round: number): Promise<void> {
  const almanac = almanacIn(host);
  const fight = almanac.fights[id];
  if (fight && fight.round >= round) return;
  const counted = (round - (fight?.round ?? round)) * SECONDS_PER_ROUND;
  const lead = leadOf(host) - counted;
  const now = almanac.now + counted + (round >= tracker.round && lead > 0 && lead < ROUNDS_OWN_SECONDS ? lead : 0);
  const others = Object.entries(almanac.fights).filter(([other]) => host.combat(other));
  const at = fight || round <= 1 ? now : now - SECONDS_PER_TURN;
  const fights = { ...Object.fromEntries(others), [id]: { began: fight?.began ?? now, round, at } };
  await host.saveAlmanac({ ...almanac, now, fights });
}

/** A combat that has had no round for a turn has been left open and forgotten. */
export function isFightUnderWay(host: Host): boolean {
  const { now, fights } = almanacIn(host);
  return Object.entries(fights).some(([id, { at }]) => host.combat(id)?.started && now - at < SECONDS_PER_TURN);
}

/** The host moved its clock for rounds that are now not to be played. */
export async function takeBackRounds(host: Host, rounds: number): Promise<void> {
  const seconds = Math.min(rounds * SECONDS_PER_ROUND, leadOf(host));
  if (seconds > 0) await host.setWorldTime(host.worldTime() - seconds);
}

/** A fight takes at least a turn. Gives the time at which that is over, if it is yet to come. */
export async function closeFight(host: Host, combat: CombatState, who: readonly Id[]): Promise<number | undefined> {
  const played = combat.progress?.round ?? 1;
  await takeBackRounds(host, combat.tracker.round - played - 1);
  const { fights, ...almanac } = almanacIn(host);
  const { [combat.id]: fight, ...others } = fights;
  if (!fight) return undefined;
  // The tracker may have been wound back, or moved in a way that the host's clock does not follow.
  const lead = Math.max(leadOf(host), (1 - fight.round) * SECONDS_PER_ROUND);
  if (lead < 0) await host.setWorldTime(host.worldTime() - lead);
  const now = almanac.now + (lead > 0 && lead < ROUNDS_OWN_SECONDS ? lead : 0);
  const until = fight.began + SECONDS_PER_TURN;
  await host.saveAlmanac({ ...almanac, now, fights: others, owed: until > now ? { until, who } : almanac.owed });
  return until > now ? until : undefined;
}
