/** What one user is shown of a card. The card's view draws its heading, events, question and names from this. */
import type { Block } from "../engine/block.ts";
import type { Need } from "../engine/dice.ts";
import type { Id } from "../engine/values.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import type { GameEvent } from "../rules/model/events.ts";
import { type Intent, namedBy } from "../rules/model/intent.ts";
import { type Identity, type Knowledge, knowledgeOf, type Onlooker } from "./knowledge.ts";
import { isFeltBy, type Knows, type ShownEvent, withoutSecrets } from "./shown-events.ts";

export interface Reader extends Onlooker {
  /** The user's id. */
  readonly id: string;
  readonly owns: (creature: Id) => boolean;
}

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

export function askedOf(need: Need): Id {
  return "throw" in need ? need.throw.by : need.question.by;
}

const STRANGER: Identity = { name: "", alias: null, img: "", hidden: false, open: false };

/** Of a creature that the card does not remember, a player knows only that the card speaks of it. */
export function knowledgeIn({ cast }: Pick<Telling, "cast">, onlooker: Onlooker, id: Id | null | undefined): Knowledge {
  return knowledgeOf(onlooker, cast[id ?? ""] ?? STRANGER);
}

/** Whether the action is itself a secret from the onlooker, whatever its roll mode. */
export function isKeptFrom(card: Pick<Telling, "intent" | "cast">, onlooker: Onlooker): boolean {
  const { secret } = RULEBOOK.intentRules[card.intent.do];
  if (onlooker.isGM || !secret) return false;
  return secret === "always" || namedBy(card.intent).some((id) => !knowledgeIn(card, onlooker, id).numbers);
}

export function readsWhole(card: Pick<Telling, "intent" | "cast" | "readers">, reader: Reader): boolean {
  const { readers = "all" } = card;
  return reader.isGM || ((readers === "all" || readers.includes(reader.id)) && !isKeptFrom(card, reader));
}

/** A spell's targets may yet change, and those of a turning are for its results to tell. */
function aimOf(intent: Intent): readonly Id[] {
  if ("target" in intent)
    return intent.target && !("by" in intent && intent.by === intent.target) ? [intent.target] : [];
  if (intent.do === "morale") return intent.who;
  return "targets" in intent && intent.do !== "beginSpell" && intent.do !== "turnUndead" ? intent.targets : [];
}

function wholeOf({ intent, events, need, block }: Telling, reader: Reader, knows: Knows): Shown {
  const isPresent = (id: Id | undefined): boolean => knows(id).presence;
  const by = "by" in intent ? intent.by : undefined;
  const at = aimOf(intent).filter(isPresent);
  const isSecretQuestion = need && "question" in need && RULEBOOK.questionRules[need.question.ask].secret;
  return {
    isWhole: true,
    // The weapon that strikes from hiding is felt, but a hidden creature's spell has no name.
    isTitled: isPresent(by) || at.length > 0,
    by: by && (isPresent(by) || at.length) ? by : null,
    at,
    events: reader.isGM ? events : withoutSecrets(events, knows),
    need: need && knows(askedOf(need))[isSecretQuestion ? "numbers" : "presence"] ? need : null,
    block: block && isPresent(block.on) && isPresent(block.other) ? block : null,
  };
}

const HAS_HAPPENED = ["applying", "applied", "undone"];

function partOf({ state, events, need }: Telling, reader: Reader, knows: Knows): Shown {
  const felt = HAS_HAPPENED.includes(state) ? events.filter((event) => isFeltBy(reader.owns, event)) : [];
  const isForTheGm = need && "question" in need && RULEBOOK.questionRules[need.question.ask].forTheGm;
  return {
    isWhole: false,
    isTitled: false,
    by: null,
    at: [],
    events: withoutSecrets(felt, knows),
    need: need && !isForTheGm && reader.owns(askedOf(need)) ? need : null,
    block: null,
  };
}

export function shownOf(card: Telling, reader: Reader): Shown {
  const knows: Knows = (id) => knowledgeIn(card, reader, id);
  return readsWhole(card, reader) ? wholeOf(card, reader, knows) : partOf(card, reader, knows);
}
