/** Characters that a file's encoding lost. Each may have been a dash, a fraction or a letter, so none is guessed at. */

/** What stands for any of them once the text is flattened. */
export const LOST = "\ufffd";

export interface Garbled {
  /** The character's code, such as `U+FFFD`, or the characters that show in its place. */
  readonly character: string;
  /** The word that it stands in. */
  readonly text: string;
}

/** How Windows-1252 and Latin-1 show the bytes that continue a character of UTF-8. */
const TAIL = "[\u0080-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]";
const MOJIBAKE = `[ÂÃ]${TAIL}|[âï]${TAIL}{2}|â€|‚[Äà][À-ÿ]`;
const CONTROL = String.raw`(?![\t-\r])\p{Cc}`;
const DAMAGED = new RegExp(`(?:${MOJIBAKE}|${LOST}|${CONTROL})+`, "gu");
const MOST_NAMED = 3;
const AROUND = 12;

function nameOf(damaged: string): string {
  if (/^[ÂÃâï‚]/.test(damaged) && !/\p{Cc}/u.test(damaged)) return damaged.slice(0, AROUND);
  const code = /\p{Cc}|\ufffd/u.exec(damaged)?.[0].charCodeAt(0) ?? 0;
  return `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

export function replaceUndecoded(text: string, replacement: (damaged: string) => string): string {
  return text.replace(DAMAGED, replacement);
}

/** The first place of each of the first few. */
export function garbledIn(text: string): Garbled[] {
  const found = new Map<string, string>();
  for (const { 0: damaged, index } of text.matchAll(DAMAGED)) {
    if (found.has(nameOf(damaged))) continue;
    const end = index + damaged.length;
    const before = /\S*$/.exec(text.slice(Math.max(0, index - AROUND), index))?.[0] ?? "";
    const after = /^[^\s,;]*/.exec(text.slice(end, end + AROUND))?.[0] ?? "";
    found.set(nameOf(damaged), (before + damaged.slice(0, AROUND) + after).replace(/\p{Cc}/gu, LOST));
    if (found.size === MOST_NAMED) break;
  }
  return [...found].map(([character, word]) => ({ character, text: word }));
}
