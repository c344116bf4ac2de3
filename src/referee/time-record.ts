/** How the time is read and written: the rules' almanac, and the world's own clock beside it. */
import { dequal } from "dequal";
import { SECONDS_PER_ROUND } from "../engine/durations.ts";
import type { Outcome } from "../engine/outcome.ts";
import type { Situation } from "../engine/situation.ts";
import { type Almanac, almanacAt } from "../rules/model/almanac.ts";
import type { Intent } from "../rules/model/intent.ts";
import type { TimeChange } from "./card.ts";
import type { Timepiece } from "./host.ts";

/** A world that has none starts from its clock as it stands, so nothing is caught up with. */
export function almanacIn(host: Timepiece): Almanac {
  return host.almanac() ?? almanacAt(host.worldTime());
}

/** How far the world's clock is ahead of the rules. Below nothing, it has been wound back. */
export function leadOf(host: Timepiece): number {
  const { now, offset } = almanacIn(host);
  return Math.floor(host.worldTime()) - offset - now;
}

/** The world's clock moves by as much as the rules do. */
function inStep(host: Timepiece, after: Almanac): TimeChange {
  const before = almanacIn(host);
  return { before, after, ...(after.now !== before.now && { world: host.worldTime() + after.now - before.now }) };
}

/** It has been moved already, and goes back if the clock stopped short. */
function following(host: Timepiece, after: Almanac, seconds: number): TimeChange {
  const before = almanacIn(host);
  return { before, after, ...(after.now < before.now + seconds && { world: after.now + after.offset }) };
}

/** Time that is asked for goes on from whatever date the world's clock has been wound back to. */
function moved(host: Timepiece, intent: Intent, after: Almanac): TimeChange {
  if (intent.do === "passTime" && intent.cause)
    return intent.cause === "clock" ? following(host, after, intent.seconds) : inStep(host, after);
  const behind = after.now > almanacIn(host).now ? Math.min(0, leadOf(host)) : 0;
  return inStep(host, { ...after, offset: after.offset + behind });
}

/** A further round is played only for those on its card, but takes its time like any other. */
export function furtherRound(host: Timepiece): TimeChange {
  const almanac = almanacIn(host);
  return inStep(host, { ...almanac, now: almanac.now + SECONDS_PER_ROUND });
}

export function timeChangeOf(
  host: Timepiece,
  intent: Intent,
  situation: Situation,
  { keeping, creatures }: Outcome,
): TimeChange | undefined {
  if (!keeping) return undefined;
  const running = keeping.who.flatMap((id) =>
    ((creatures.get(id) ?? situation.creatures.get(id))?.conditions ?? []).flatMap((condition) =>
      condition.deadline === undefined ? [] : condition.id,
    ),
  );
  return { ...moved(host, intent, keeping.almanac), running };
}

/** The almanac goes last and says that it is done, so any referee can finish this, any number of times. */
export async function writeTime(host: Timepiece, { before, after, world }: TimeChange): Promise<void> {
  if (!dequal(almanacIn(host), before)) return;
  if (world !== undefined && world !== host.worldTime()) await host.setWorldTime(world);
  if (!dequal(host.almanac(), after)) await host.saveAlmanac(after);
}
