import * as v from "valibot";

const LIMIT = 10_000_000;

/** Names a creature or an item. In Foundry a creature's id is its token's UUID, or its actor's if it has no token. */
export const IdSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
export type Id = string;

export const Real = v.pipe(v.number(), v.minValue(-LIMIT), v.maxValue(LIMIT));
export const Size = v.pipe(Real, v.minValue(0));
export const Whole = v.pipe(Real, v.integer());
export const Count = v.pipe(Whole, v.minValue(0));

export function listOf<Schema extends v.GenericSchema>(
  entry: Schema,
): v.GenericSchema<readonly v.InferInput<Schema>[], readonly v.InferOutput<Schema>[]> {
  return v.pipe(v.array(entry), v.maxLength(5000));
}

export const Ids = listOf(IdSchema);

/** A round of one particular combat. */
export const MomentSchema = v.object({ combat: v.string(), round: Whole });
export type Moment = v.InferOutput<typeof MomentSchema>;

export function hasReached(moment: Moment | null | undefined, now: Moment): boolean {
  return moment?.combat === now.combat && moment.round >= now.round;
}

/** A creature's centre, in grid spaces, and its elevation in feet. */
export const PlaceSchema = v.object({ x: Real, y: Real, elevation: Real });
export type Place = v.InferOutput<typeof PlaceSchema>;

/** Tokens sit on whole pixels, so a place read back from the map is only nearly the one written. */
export function samePlace(a: Place | null, b: Place | null): boolean {
  if (!a || !b) return a === b;
  return Math.hypot(a.x - b.x, a.y - b.y) < 0.05 && Math.abs(a.elevation - b.elevation) < 0.5;
}
