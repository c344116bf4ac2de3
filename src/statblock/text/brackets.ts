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
  const pairs = bracketPairs(text);
  let masked = "";
  for (let at = 0; at < text.length; at++) {
    const close = pairs.get(at);
    masked += text.charAt(at);
    if (close === undefined) continue;
    masked += "_".repeat(close - at - 1);
    at = close - 1;
  }
  return masked;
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
