import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

/** Left to choose among all that it knows, the detector takes a short Windows file for Baltic or Greek. */
const UNMARKED = ["utf-8", "windows-1252"];

/** The stand-in for bytes that are no character, and the codes that Windows-1252 leaves unused. */
const UNDECODED = /[\ufffd\x80-\x9f]/;
const LAST_ASCII = 0x7f;
const MOST_NAMED = 10;

export interface Undecoded {
  readonly line: number;
  readonly column: number;
  /** Such as U+FFFD. */
  readonly code: string;
}

/** All that the detector needs, which is slow: each run of bytes that the two read differently, with the byte that ends it. */
function beyondAscii(bytes: Uint8Array): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  let [count, before] = [0, 0];
  for (const byte of bytes) {
    if (byte > LAST_ASCII || before > LAST_ASCII) kept[count++] = byte;
    before = byte;
  }
  return kept.subarray(0, count);
}

/** A byte-order mark settles the encoding, and is dropped. The detector's model is large, so load this on demand. */
export function decodeText(bytes: Uint8Array): string {
  const telling = beyondAscii(bytes);
  const { encoding } = chardet.detect(telling, { includeEncodings: UNMARKED, maxBytes: telling.length || 1 });
  return legacyHookDecode(bytes, encoding ?? undefined);
}

/** No text holds a zero, and UTF-16 with no byte-order mark is half zeros. */
export function isText(decoded: string): boolean {
  return !decoded.includes("\0");
}

/** The first character that did not decode in each of the first few lines that have one. */
export function undecodedIn(text: string): Undecoded[] {
  if (!UNDECODED.test(text)) return [];
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      const at = line.search(UNDECODED);
      if (at < 0) return [];
      return {
        line: index + 1,
        column: at + 1,
        code: `U+${line.charCodeAt(at).toString(16).toUpperCase().padStart(4, "0")}`,
      };
    })
    .slice(0, MOST_NAMED);
}
