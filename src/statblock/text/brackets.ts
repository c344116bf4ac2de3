/** The place of each opening bracket that is closed, with the place of its close. */
export function bracketPairs(text: string): Map<number, number> {
  const pairs = new Map<number, number>();
  const open: Record<string, number[]> = { "(": [], "[": [] };
  for (const { 0: mark, index } of text.matchAll(/[()[\]]/g)) {
    open[mark]?.push(index);
    const start = mark in open ? undefined : open[mark === ")" ? "(" : "["]?.pop();
    if (start !== undefined) pairs.set(start, index);
  }
  return pairs;
}

/** The text with `_` for all that stands inside brackets, so that a search finds only what is outside. */
export function outsideBrackets(text: string): string {
  if (!/[)\]]/.test(text)) return text;
  let masked = "";
  for (const [open, close] of [...bracketPairs(text)].sort(([one], [other]) => one - other))
    if (open >= masked.length) masked += text.slice(masked.length, open + 1) + "_".repeat(close - open - 1);
  return masked + text.slice(masked.length);
}

/** Splits at a global pattern, except inside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const { 0: found, index } of outsideBrackets(text).matchAll(separator)) {
    parts.push(text.slice(from, index));
    from = index + found.length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}
