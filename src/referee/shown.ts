/** What one user is shown of a card. The card's view draws its heading, events, question and names from this. */
import type { Block } from "../engine/block.ts";
import { askedOf, type Need, type Throw } from "../engine/dice.ts";
import type { Id } from "../engine/values.ts";
import { HAZARD } from "../rules/model/hazard.ts";
import { diceRuleOf, RULEBOOK } from "../rules/game/rulebook.ts";
import type { GameEvent } from "../rules/model/events.ts";
import { type Intent, namedBy } from "../rules/model/intent.ts";
import { type Identity, type Knowledge, knowledgeOf, type Onlooker } from "./knowledge.ts";
import { casterBehind, castersOf } from "./private-spells.ts";
import { isFeltBy, type Knows, type ShownEvent, withoutSecrets } from "./shown-events.ts";

export interface Reader extends Onlooker {
  /** The user's id. */
  readonly id: string;
  readonly owns: (creature: Id) => boolean;
}

/** A player who owns nothing, as one who joins the world later would. */
export const NEWCOMER: Reader = { id: "", isGM: false, seesAllNumbers: false, owns: () => false };

/** The players whom a roll mode lets read a card whole. Every GM may. */
export type Readers = "all" | readonly string[];

/** As much of a card as bears on what is shown of it. */
export interface Telling {
  readonly state: string;
  readonly intent: Intent;
  readonly events: readonly GameEvent[];
  readonly need?: Need | undefined;
  readonly block?: Block | undefined;
  readonly cast: Readonly<Record<Id, Identity>>;
  /** A card of release 1 has none, and is read whole by whoever can read its message. */
  readonly readers?: Readers | undefined;
  /** By caster: those who read that caster's spell whole, with its question, targets and results, in place of `readers`. */
  readonly privateTo?: Readonly<Record<Id, Readers>> | undefined;
}

export interface Shown {
  /** False if the roll is private, and the user is told only what befalls their own creatures or is asked of them. */
  readonly isWhole: boolean;
  /** Whether the heading may say what was done, and with what. */
  readonly isTitled: boolean;
  /** Whom the heading names as acting. A hidden creature is there, under its alias, if it strikes at one in sight. */
  readonly by: Id | null;
  /** Whom the heading names as acted on. */
  readonly at: readonly Id[];
  readonly events: readonly ShownEvent[];
  readonly need: Need | null;
  readonly block: Block | null;
}

const STRANGER: Identity = { name: "", alias: null, img: "", hidden: false, open: false };

/** Of a creature that the card does not remember, a player knows only that the card speaks of it. */
export function knowledgeIn({ cast }: Pick<Telling, "cast">, onlooker: Onlooker, id: Id | null | undefined): Knowledge {
  // A trap is as a hidden creature: its dice are seen only by what they do to those in sight.
  return knowledgeOf(onlooker, cast[id ?? ""] ?? { ...STRANGER, hidden: id === HAZARD.id });
}

/** Whether the action is itself a secret from the onlooker, whatever its roll mode. */
function isKeptFrom(card: Telling, onlooker: Onlooker): boolean {
  const { secret } = RULEBOOK.intentRules[card.intent.do];
  if (!secret) return false;
  return secret === "always" || namedBy(card.intent).some((id) => !knowledgeIn(card, onlooker, id).numbers);
}

/** Of a caster's spell, or with null of the rest of the card. */
export function readsWhole(card: Telling, reader: Reader, caster: Id | null): boolean {
  const readers = card.privateTo?.[caster ?? ""] ?? card.readers ?? "all";
  return reader.isGM || ((readers === "all" || readers.includes(reader.id)) && !isKeptFrom(card, reader));
}

/** A spell's targets may yet change, and those of a turning are for its results to tell. */
function aimOf(intent: Intent): readonly Id[] {
  if ("target" in intent)
    return intent.target && !("by" in intent && intent.by === intent.target) ? [intent.target] : [];
  if (intent.do === "morale") return intent.who;
  if (intent.do === "returnToTown" || intent.do === "keepXp") return [intent.party];
  return "targets" in intent && intent.do !== "beginSpell" && intent.do !== "turnUndead" ? intent.targets : [];
}

type Heading = Pick<Shown, "isTitled" | "by" | "at" | "block">;

const NO_HEADING: Heading = { isTitled: false, by: null, at: [], block: null };

function headingOf({ intent, block }: Telling, knows: Knows): Heading {
  const isPresent = (id: Id | undefined): boolean => knows(id).presence;
  const by = "by" in intent ? intent.by : undefined;
  const at = aimOf(intent).filter(isPresent);
  // The weapon that strikes from hiding is felt, but a hidden creature's spell has no name.
  const isTitled = isPresent(by) || at.length > 0;
  return {
    isTitled,
    by: by && isTitled ? by : null,
    at,
    block: block && isPresent(block.on) && isPresent(block.other) ? block : null,
  };
}

const HAS_HAPPENED = ["applying", "applied", "undone"];

function eventsOf(card: Telling, reader: Reader, knows: Knows): readonly ShownEvent[] {
  if (reader.isGM) return card.events;
  const casters = castersOf(card.events);
  const isRead = (event: GameEvent, index: number): boolean =>
    readsWhole(card, reader, casters[index] ?? null) ||
    (HAS_HAPPENED.includes(card.state) && isFeltBy(reader.owns, event));
  return withoutSecrets(card.events.filter(isRead), knows);
}

function needOf(card: Telling, reader: Reader, knows: Knows): Need | null {
  const { need, events } = card;
  if (!need) return null;
  const question = "question" in need ? need.question : null;
  const rule = question && RULEBOOK.questionRules[question.ask];
  const asked = askedOf(need);
  if (reader.owns(asked) && !rule?.forTheGm) return need;
  const isShown =
    readsWhole(card, reader, casterBehind(need, events)) &&
    knows(asked)[rule?.secret ? "numbers" : "presence"] &&
    knows(question?.other).presence;
  return isShown ? need : null;
}

export function shownOf(card: Telling, reader: Reader): Shown {
  const knows: Knows = (id) => knowledgeIn(card, reader, id);
  const isWhole = readsWhole(card, reader, null);
  return {
    isWhole,
    ...(isWhole ? headingOf(card, knows) : NO_HEADING),
    events: eventsOf(card, reader, knows),
    need: needOf(card, reader, knows),
  };
}

const FOR_THE_TRACKER = ["initiative", "surprise"];

/** Whether the reader may see these dice land. The card's events are those told before they were asked for. */
export function watches(card: Telling, reader: Reader, request: Throw): boolean {
  if (diceRuleOf(request)?.secret && !reader.isGM) return false;
  const known = knowledgeIn(card, reader, request.by);
  return (
    readsWhole(card, reader, casterBehind({ throw: request }, card.events)) &&
    known[FOR_THE_TRACKER.includes(request.purpose) ? "turn" : "presence"]
  );
}
