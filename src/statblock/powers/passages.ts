/** Cuts the prose around a block into its headed passages and its sentences. */
import { outsideBrackets } from "../text/brackets.ts";
import { BULLET, rejoin, trim } from "../text/words.ts";

export interface Passage {
  /** Empty for what stands before any heading. */
  readonly heading: string;
  readonly text: string;
}

const WORDS = String.raw`\p{L}[\p{L}'-]{0,24}(?: [\p{L}'/&-]{1,24}){0,5}`;
const BULLETED = new RegExp(String.raw`${BULLET.source} ?(?:(${WORDS}(?: \([^()]{1,30}\))?):)?`, "gu");
/** With no bullets, a heading opens a sentence and has another after its colon. `b. Cone:` is only an item. */
const PLAIN = new RegExp(
  String.raw`(?<=^|[.!?)] )(?<!(?:^| )\p{Ll}\. )(?:Combat )?(?=\p{Lu})(${WORDS})(?: \((?:Ex|Su|Sp)\):?|:(?= [^\p{Ll}]))`,
  "gu",
);
/** The mark comes first, since looking behind from every letter is slow. */
const END =
  /[.!?](?= |$)(?<!(?:\b(?:vs?|ft|e\.g|i\.e|etc|pts?|approx)|(?:^|[.:] )\p{Ll}).)|\.(?<=\bft\.)(?= (?:The|An?|This|It) )/giu;

export function passagesIn(prose: string): Passage[] {
  const headings = [...prose.matchAll(BULLET.test(prose) ? BULLETED : PLAIN)];
  const opening = { heading: "", text: prose.slice(0, headings[0]?.index) };
  const headed = headings.map(({ 0: found, 1: heading = "", index }, at) => ({
    heading,
    text: prose.slice(index + found.length, headings[at + 1]?.index),
  }));
  return [opening, ...headed]
    .map(({ heading, text }) => ({ heading, text: rejoin(text.trim()) }))
    .filter(({ text }) => text);
}

export function sentencesIn(text: string): string[] {
  const ends = [...outsideBrackets(text).matchAll(END)].map(({ index }) => index + 1);
  return [0, ...ends].map((start, at) => text.slice(start, ends[at]).trim()).filter((sentence) => trim(sentence));
}
