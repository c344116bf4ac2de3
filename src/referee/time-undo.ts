/** Time goes back by the difference, as a number does. */
import { dequal } from "dequal";
import type { Change } from "../engine/changes.ts";
import { SECONDS_PER_DAY } from "../engine/durations.ts";
import { entriesBack } from "../engine/undo.ts";
import { isLit } from "../rules/mechanics/flames.ts";
import type { Almanac } from "../rules/model/almanac.ts";
import type { IntentOf } from "../rules/model/intent.ts";
import type { TimeChange } from "./card.ts";
import type { Host } from "./host.ts";
import { almanacIn, leadOf } from "./time-record.ts";
import { onTheClock } from "./time-view.ts";

/** A day that is taken back is nobody's to share, and one who only shared it may do so again. */
function nightBack({ night }: Almanac, { before, after }: TimeChange): Almanac["night"] {
  if (dequal(before.night, after.night) || !night || night.ended !== after.night?.ended) return night;
  if (after.now > before.now) return before.night;
  return { ...night, sleepers: night.sleepers.filter((body) => body !== after.night?.sleepers.at(-1)) };
}

function dayFed({ now, expedition }: Almanac): number {
  return expedition["fedOn"] ?? Math.floor(now / SECONDS_PER_DAY);
}

/** A later rest is as long ago as it was, and only the meals that are taken back are due again. */
function countsBack(
  present: Almanac,
  { before, after }: TimeChange,
  back: (time: number) => number,
): Almanac["expedition"] {
  const counts = entriesBack(present.expedition, before.expedition, after.expedition);
  const { restedAt, fedOn } = counts;
  return {
    ...counts,
    ...(restedAt !== undefined && { restedAt: back(restedAt) }),
    ...(fedOn !== undefined && { fedOn: dayFed(present) - dayFed(after) + dayFed(before) }),
  };
}

export function timeBack(host: Host, change: TimeChange): TimeChange {
  const { before, after } = change;
  const present = almanacIn(host);
  const span = after.now - before.now;
  const back = (time: number): number => (time >= after.now ? time - span : Math.min(time, present.now - span));
  const fights = Object.entries(present.fights).map(
    ([id, { began, round, at }]) => [id, { began: back(began), round, at: back(at) }] as const,
  );
  const night = nightBack(present, change);
  const almanac = {
    now: present.now - span,
    offset: present.offset + before.offset - after.offset,
    fights: Object.fromEntries(fights),
    // A fight's turn that has been taken back is not owed again, or it would pass at once.
    owed: present.owed && { ...present.owed, until: present.owed.until - (after.owed ? 0 : span) },
    night: night && { ...night, ended: back(night.ended) },
    expedition: countsBack(present, change, back),
  };
  // As much as has been wound back by hand is not taken off again.
  const seconds = Math.max(0, span + Math.min(0, leadOf(host)));
  return { before: present, after: almanac, ...(seconds > 0 && { world: host.worldTime() - seconds }) };
}

/** Whatever was begun after the undone span keeps the time that it has left. `writes` are the rest of the Undo. */
export function begunSince(host: Host, { before, after, running }: TimeChange, writes: readonly Change[]): Change[] {
  const span = after.now - before.now;
  if (!span || !running) return [];
  const bearers = onTheClock(host);
  const conditions = bearers.flatMap((on) =>
    (host.creature(on)?.conditions ?? []).flatMap((condition): Change | [] => {
      const { id, deadline } = condition;
      const isDealtWith = running.includes(id) || writes.some((change) => "id" in change && change.id === id);
      if (deadline === undefined || isDealtWith) return [];
      return { of: "condition", on, id, before: condition, after: { ...condition, deadline: deadline - span } };
    }),
  );
  const flames = bearers.flatMap((on) =>
    (host.creature(on)?.items.filter(isLit) ?? []).flatMap(({ id: item, litAt }): Change | [] =>
      litAt < after.now ? [] : { of: "item", on, item, field: "litAt", before: litAt, after: litAt - span },
    ),
  );
  return [...conditions, ...flames];
}

/** For time that is passed again after its Undo. */
export function askedAfresh(intent: IntentOf<"passTime">): IntentOf<"passTime"> {
  const asked = { ...intent };
  delete asked.cause;
  delete asked.pauseAt;
  return asked;
}
