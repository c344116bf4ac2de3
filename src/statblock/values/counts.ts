/** How many blows an attack makes: a number before it, a rate, or a multiplier after it. */
import { NUMBER_WORDS, numberInWords } from "../text/words.ts";
import type { WarningSink } from "../model/warnings.ts";

const { raw } = String;

/** `x2 when charging` multiplies the damage, and only sometimes. */
const CONDITION = raw` (?:when|while|if|on|in|from|for|with|vs|against|damage|dmg|backstab|charg)`;
const BEFORE_REPEAT = raw`^|(?<!crit|critical|\/|20,?) |(?<=\))|(?<=\d)(?=\()`;
const REPEAT = new RegExp(raw`(?:${BEFORE_REPEAT})[[(]?x ?(\d{1,2})[\])]?(?= |$|,)(?!${CONDITION})|(?<=\d)x(\d)$`, "i");
const COUNT = new RegExp(
  raw`^(?:(\d{1,3})((?: ?- ?| to | or |d)\d{1,3})?|(${NUMBER_WORDS}))(?: ?x(?![a-z]{2})| ?x |(?= |$)) ?`,
  "i",
);
const PER = raw`(?: ?\/ ?| (?:attacks? )?(?:per|every|in|an?) )`;
/** `3/2`, `3 per 2 rounds`, `1 every other round` and `2/round`. */
export const RATE = new RegExp(raw`^(\d)(?:\/(\d)(?: rounds?)?|${PER}(?:(\d|two|other) )?rounds?)(?: |$)`, "i");

/** Takes out an `x2`, which repeats the attack. */
export function takeRepeat(text: string): { text: string; times: number | undefined } {
  const [found, spaced, joined] = REPEAT.exec(text) ?? [];
  return found
    ? { text: text.replace(REPEAT, "").trim(), times: Number(spaced ?? joined) }
    : { text, times: undefined };
}

export function takeCount(text: string, warn: WarningSink): { name: string; count: number | undefined } {
  const [rate, blows, under, spelled = "1"] = RATE.exec(text) ?? [];
  if (rate) {
    const rounds = Number(under ?? spelled) || 2;
    const count = Math.max(1, Math.floor(Number(blows) / rounds));
    if (under ?? rounds > 1) warn({ code: "countVaries", text: rate.trim(), count });
    return { name: text.slice(rate.length), count };
  }
  const [found, number, more, word = ""] = COUNT.exec(text) ?? [];
  if (!found) return { name: text, count: undefined };
  const count = numberInWords(word) ?? Number(number);
  if (more) warn({ code: "countVaries", text: found.trim(), count });
  return { name: text.slice(found.length), count };
}
