import { printParseErrorCode, visit } from "jsonc-parser";

const DEEPEST = 100;
const LONGEST_QUOTE = 30;

const CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'JSON has no such value or sign; text goes in straight double quotes (")',
  InvalidNumberFormat: "this is not a number",
  PropertyNameExpected: "a name in double quotes is needed, or the comma before this is one too many",
  ValueExpected: "a value is needed, or the comma before this is one too many",
  ColonExpected: "a colon is needed",
  CommaExpected: "a comma is needed before this",
  CloseBraceExpected: "a closing } is needed",
  CloseBracketExpected: "a closing ] is needed",
  EndOfFileExpected: "nothing may follow the first value, so put several in a list: [ …, … ]",
  InvalidCommentToken: "JSON has no comments",
  UnexpectedEndOfComment: "JSON has no comments",
  UnexpectedEndOfString: "the text has no closing quote on its line",
  UnexpectedEndOfNumber: "the number is unfinished",
  InvalidUnicode: "\\u needs four hexadecimal digits",
  InvalidEscapeCharacter: "a backslash in text must be doubled",
  InvalidCharacter: "a tab or other control character cannot stand inside quotes",
  "<unknown ParseErrorCode>": "this cannot be read",
};

/** A name that one object has twice. JSON keeps the later value. */
export interface Repeat {
  readonly name: string;
  readonly line: number;
  readonly column: number;
}

export type JsonReading =
  | { readonly ok: true; readonly value: unknown; readonly repeats: readonly Repeat[] }
  | { readonly ok: false; readonly cause: string };

class JsonFault extends Error {}

/** Shows what cannot be seen, or told from its plain twin, by its code. */
function quoted(token: string): string {
  const shown = token.slice(0, LONGEST_QUOTE).replace(/[^\S ]|\p{C}/gu, (unseen) => {
    return `<U+${(unseen.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
  });
  return shown ? `at ${shown}` : "at the end";
}

function repeatsIn(text: string): Repeat[] {
  const repeats: Repeat[] = [];
  const open: (Set<string> | null)[] = [];
  const fail = (cause: string, offset: number, length: number, line: number, column: number): never => {
    throw new JsonFault(
      `line ${line + 1}, column ${column + 1}, ${quoted(text.slice(offset, offset + length))}: ${cause}`,
    );
  };
  const enter = (names: Set<string> | null, ...place: [number, number, number, number]): void => {
    if (open.push(names) > DEEPEST) fail(`brackets may be nested at most ${DEEPEST} deep`, ...place);
  };
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: (offset, length, line, column) => {
        enter(new Set(), offset, length, line, column);
      },
      onArrayBegin: (offset, length, line, column) => {
        enter(null, offset, length, line, column);
      },
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: (name, _offset, _length, line, column) => {
        if (open.at(-1)?.has(name)) repeats.push({ name, line: line + 1, column: column + 1 });
        open.at(-1)?.add(name);
      },
      onError: (code, ...place) => fail(CAUSES[printParseErrorCode(code)], ...place),
    },
    { disallowComments: true },
  );
  return repeats;
}

/** Strict JSON. A fault is given with its line and column. */
export function readJson(text: string): JsonReading {
  if (!text.trim()) return { ok: false, cause: "it is empty" };
  try {
    const repeats = repeatsIn(text);
    return { ok: true, value: JSON.parse(text), repeats };
  } catch (error) {
    if (error instanceof JsonFault || error instanceof SyntaxError) return { ok: false, cause: error.message };
    throw error;
  }
}
