/** A card as text for its message. Every client loads every card, so all but its heading is compressed. */
import { inflateSync, strFromU8 } from "fflate";
import * as v from "valibot";
import { ClockSchema } from "../engine/clock.ts";
import { AnswerSchema, ThrowSchema } from "../engine/dice.ts";
import { Count } from "../engine/values.ts";
import { BlockSchema, ChangeSchema, EventSchema, QuestionSchema } from "../rules/game/outcome-schemas.ts";
import { IntentSchema } from "../rules/game/schemas.ts";
import { AlmanacSchema } from "../rules/model/almanac.ts";
import { type Card, CARD_FORMAT, CARD_STATES } from "./card.ts";
import { ReadingSchema } from "./corrections/reading-schema.ts";

/** Browsers, workers and Node all have it, but the language's own types do not. */
declare function atob(encoded: string): string;

const PLAIN = 1;

const text = v.string();
const texts = v.array(text);
const changes = v.array(ChangeSchema);
const events = v.array(EventSchema);
const readers = v.union([v.literal("all"), texts]);
const state = v.picklist(CARD_STATES);

/** Valibot's own record would take a list for one. */
function recordOf(entry: v.GenericSchema): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.check((input) => !Array.isArray(input)),
    v.record(text, entry),
  );
}

const account = {
  intent: IntentSchema,
  answers: v.array(v.object({ question: QuestionSchema, answer: AnswerSchema })),
  events,
  result: v.optional(text),
  changes,
  kept: changes,
};

const time = v.optional(
  v.object({ before: AlmanacSchema, after: AlmanacSchema, world: v.optional(v.number()), running: v.optional(texts) }),
);

const named = { name: text, img: text };

/** As much as drawing, Undo and recovery rely on. Fields that it does not name are let through. */
const CardSchema = v.object({
  format: v.picklist([PLAIN, CARD_FORMAT]),
  revision: Count,
  state,
  ...account,
  cast: recordOf(v.object({ ...named, alias: v.nullable(text), hidden: v.boolean(), open: v.boolean() })),
  items: recordOf(v.object({ ...named, note: v.optional(text) })),
  throws: v.array(v.object({ ...ThrowSchema.entries, faces: v.array(v.number()) })),
  taken: texts,
  lapsed: v.optional(texts),
  lifted: v.optional(texts),
  readers: v.optional(readers),
  privateTo: v.optional(recordOf(readers)),
  player: v.optional(text),
  waypoints: v.optional(v.array(v.object({ x: v.number(), y: v.number() }))),
  clock: v.optional(ClockSchema),
  madeAt: v.nullish(ClockSchema),
  block: v.optional(BlockSchema),
  need: v.optional(v.union([v.object({ throw: ThrowSchema }), v.object({ question: QuestionSchema })])),
  journal: v.optional(v.object({ changes: v.optional(changes), time, then: state })),
  time,
  was: v.optional(v.object(account)),
  declined: v.optional(v.object({ intent: IntentSchema, block: BlockSchema })),
  missed: v.optional(v.array(v.object({ on: text, why: text, change: v.optional(ChangeSchema) }))),
  aftermath: v.optional(events),
  earlierActions: v.optional(Count),
  reading: v.optional(ReadingSchema),
});

function isCard(input: unknown): input is Card {
  return v.is(CardSchema, input);
}

/** `bytes` is the bulk's size once inflated, which bounds what a corrupt card can cost to read. */
const PackedSchema = v.object({ format: v.literal(CARD_FORMAT), revision: Count, state, bytes: Count, bulk: text });

function fromBase64(encoded: string): Uint8Array {
  const binary = atob(encoded);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function opened(stored: unknown): unknown {
  if (!v.is(PackedSchema, stored)) return stored;
  const { revision, state, bytes, bulk } = stored;
  const rest: unknown = JSON.parse(strFromU8(inflateSync(fromBase64(bulk), { out: new Uint8Array(bytes) })));
  return Object.assign({}, rest, { revision, state });
}

/** Reads a packed card, or a plain one as release 1 stored them. Null for anything else. */
export function unpackCard(stored: unknown): Card | null {
  if (typeof stored !== "string") return null;
  try {
    const card = opened(JSON.parse(stored));
    return isCard(card) ? card : null;
  } catch {
    // It is not JSON, or its bulk does not decode.
    return null;
  }
}
