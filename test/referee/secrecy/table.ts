import type { Answer } from "../../../src/engine/dice.ts";
import { type Appearance, type Identity, identityFrom } from "../../../src/referee/knowledge.ts";
import { type Reader, shownOf, type Telling } from "../../../src/referee/shown.ts";
import { whisperOf } from "../../../src/referee/whisper.ts";
import { resolve } from "../../../src/rules/game/resolve.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import { WrittenDice } from "../../../src/scenario/written-dice.ts";
import type { Bout } from "../../rules/bout.ts";

export const UNSEEN = "Something unseen";

/** A monster in plain sight, unless `more` says otherwise. */
export function identity(name: string, more: Partial<Appearance> = {}): Identity {
  const plain = { isPlayers: false, isFriendlyCharacter: false, isTokenHidden: false, isRowHidden: false, alias: null };
  return identityFrom({ name, img: `${name}.svg`, ...plain, ...more }, UNSEEN);
}

function player(id: string, ...creatures: string[]): Reader {
  return { id, isGM: false, seesAllNumbers: false, owns: (creature) => creatures.includes(creature) };
}

export const GM: Reader = { id: "gm", isGM: true, seesAllNumbers: false, owns: () => true };
export const ANN = player("ann", "a");
export const CY = player("cy", "c");

/** Ann plays `a` and Cy plays `c`. */
export const CAST = {
  a: identity("Fighter", { isPlayers: true }),
  b: identity("Ogre"),
  c: identity("Cleric", { isPlayers: true }),
  d: identity("Orc"),
};

/** The applied card of an action, which the bout then goes on from. */
export function played(
  bout: Bout,
  intent: Intent,
  dice: Record<string, number[]> = {},
  answers: Answer[] = [],
): Telling {
  const written = new WrittenDice({ do: "intent", intent, dice, answers });
  const resolution = resolve(bout.rules, bout.situation, intent, written);
  if (resolution.status !== "resolved") throw new Error(`It was not resolved: ${JSON.stringify(resolution)}`);
  bout.do(intent, dice, answers);
  return { state: "applied", intent, events: resolution.events, cast: CAST };
}

/** Each event that the reader is shown, as its type and its creature. */
export const told = (card: Telling, reader: Reader) =>
  shownOf(card, reader).events.map(({ type, on }) => `${type} ${on}`);

export const whisper = (card: Telling) => whisperOf(card, [GM, ANN, CY]);
