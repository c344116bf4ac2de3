import { numberOf } from "../../statblock/text/words.ts";
import { quote } from "../../statblock/model/warnings.ts";
import { numberIn } from "./stored.ts";

const GUESSES = [
  "system",
  "missing",
  "unread",
  "partlyRead",
  "twinsDisagree",
  "halfDie",
  "hpRolled",
  "routines",
  "blows",
  "damageMended",
  "noDamage",
  "weaponBonus",
  "plus",
  "bundle",
  "lot",
  "measured",
  "cantrip",
  "meleeAsStrength",
  "class",
  "worn",
  "retainer",
  "coinWorth",
  "typed",
  "wisdom",
  "adjusted",
  "slowed",
  "stowed",
  "charges",
  "noAmmunition",
  "picture",
] as const;
type Left =
  | "effects"
  | "flags"
  | "itemType"
  | "itemsUnread"
  | "containers"
  | "notApplied"
  | "toHit"
  | "itemPictures"
  | "badPicture"
  | "tokenSettings";

/** What a remark or a line of the notes is about. */
export type Field =
  | "name"
  | "ac"
  | "hitDice"
  | "hp"
  | "attackBonus"
  | "attacks"
  | "saves"
  | "morale"
  | "xp"
  | "movement"
  | "level"
  | "abilities"
  | "slots"
  | "coins"
  | "treasure"
  | "title"
  | "race"
  | "age"
  | "sex"
  | "deity"
  | "languages"
  | "exploration"
  | "wage"
  | "xpBonus"
  | "nextLevel"
  | "challenge"
  | "inLair"
  | "acModifier"
  | "damageBonus"
  | "missileBonus"
  | "magicSaveBonus"
  | "modifiers"
  | "initiative"
  | "range"
  | "duration"
  | "roll"
  | "save"
  | "tags"
  | "quantity"
  | "cost"
  | "weight"
  | "class";

export interface Remark {
  readonly code: (typeof GUESSES)[number] | Left;
  readonly fields?: readonly Field[];
  readonly words?: Readonly<Record<string, string | number>>;
}

/** A fact that the sheet has no place for, which becomes a line of text. */
export type Fact = readonly [field: Field, text: string];

export function isGuess({ code }: Remark): boolean {
  return GUESSES.some((guess) => guess === code);
}

export function known(...facts: Fact[]): Fact[] {
  return facts.filter(([, text]) => text);
}

export type Span = readonly [least: number, most: number];
const LARGEST = 1_000_000_000;
const FIRST_NUMBER = /^[+\-−]?\d{1,3}(?:[,. ]\d{3})+(?!\d)|^[+\-−]?\d+(?![\dd]|[.,]\d)/;

/** What was guessed or left behind of one actor, and what is kept for its notes. */
export class Remarks {
  readonly facts: Fact[] = [];
  readonly #said = new Map<string, Remark>();

  get all(): Remark[] {
    return [...this.#said.values()];
  }

  add(code: Remark["code"], words: Remark["words"] = {}, ...fields: Field[]): void {
    const short = Object.entries(words).map(
      ([key, word]) => [key, typeof word === "string" ? quote(word) : word] as const,
    );
    const remark = { code, fields, words: Object.fromEntries(short) };
    this.#said.set(JSON.stringify(remark), remark);
  }

  keep(field: Field, text: string): void {
    this.facts.push(...known([field, text]));
  }

  /** For a figure that played a part in the old system and has none here. */
  leave(field: Field, figure: number | null): void {
    if (!figure) return;
    this.add("notApplied", { figure }, field);
    this.keep(field, String(figure));
  }

  /** Says that a text was not wholly used, and keeps it. */
  doubt(field: Field, text: string, value: string | number | null): void {
    this.add(value === null ? "unread" : "partlyRead", { text, value: value ?? "" }, field);
    this.keep(field, text);
  }

  /** Many figures are stored as they were typed: "1,100", or "10 (leader: 20)". Null if it is blank or makes no sense. */
  whole(field: Field, text: string, [least, most]: Span = [-LARGEST, LARGEST]): number | null {
    if (!text) return null;
    const exact = numberIn(text, { whole: true });
    const read = exact ?? numberOf(FIRST_NUMBER.exec(text)?.[0] ?? /^-?\d+(?=\.\d+$)/.exec(text)?.[0], { whole: true });
    const value = read !== null && read >= least && read <= most ? read : null;
    if (exact === null || value === null) this.doubt(field, text, value);
    return value;
  }
}
