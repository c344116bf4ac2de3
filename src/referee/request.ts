import * as v from "valibot";
import { AnswerSchema, ThrownSchema } from "../engine/dice.ts";
import { Count, Ids, IdSchema, listOf, Real } from "../engine/values.ts";
import { IntentSchema } from "../rules/game/schemas.ts";
import { AdjustmentSchema } from "../rules/model/intent.ts";
import { MEETING_STEPS } from "./meetings.ts";

/** Foundry's own keys, such as v14's `level`, are carried along unread. */
const WaypointSchema = v.looseObject({ x: Real, y: Real });
export type Waypoint = v.InferOutput<typeof WaypointSchema>;

const ReplySchema = v.variant("do", [
  v.strictObject({ do: v.literal("answer"), answer: AnswerSchema }),
  v.strictObject({ do: v.literal("throw"), thrown: ThrownSchema }),
  /** Takes up the offer that is the card's event at this index. `party` takes a hoard, or keeps an award's XP for town. */
  v.strictObject({ do: v.literal("take"), offer: Count, party: v.exactOptional(IdSchema) }),
  v.strictObject({ do: v.picklist(["run", "apply", "undo", "cancel", "reveal"]) }),
  /** Notes that the GM has placed the wandering monsters, or begun the fight with them. */
  v.strictObject({ do: v.literal("meet"), step: v.picklist(MEETING_STEPS) }),
  v.strictObject({
    do: v.literal("amend"),
    targets: v.exactOptional(Ids),
    adjust: v.exactOptional(v.nullable(AdjustmentSchema)),
    override: v.exactOptional(v.boolean()),
    /** Forgets the answers given, and keeps the dice. */
    reask: v.exactOptional(v.boolean()),
  }),
]);
export type Reply = v.InferOutput<typeof ReplySchema>;

export const RequestSchema = v.variant("kind", [
  v.object({
    kind: v.literal("act"),
    intent: IntentSchema,
    throws: listOf(ThrownSchema),
    waypoints: v.exactOptional(listOf(WaypointSchema)),
    /** A GM was online, so it runs without being asked even if the referee changes first. */
    attended: v.boolean(),
  }),
  /** `revision` is the card's as its sender saw it, so that a second click finds it stale. */
  v.object({ kind: v.literal("reply"), card: IdSchema, revision: Count, reply: ReplySchema }),
]);

/** What a message asks of the referee. Messages are the players' only channel, because Foundry vouches for their author. */
export type Request = v.InferOutput<typeof RequestSchema>;
export type ActRequest = Extract<Request, { kind: "act" }>;
export type ReplyRequest = Extract<Request, { kind: "reply" }>;
