import { describe, expect, it } from "vitest";
import { decodeText, isText, undecodedIn } from "../../src/text/decode.ts";
import { readJson } from "../../src/text/json.ts";

const WINDOWS = { "–": "\x96", "—": "\x97", "’": "\x92", "“": "\x93", "…": "\x85", "•": "\x95" };
const SAVED_AS = {
  "UTF-8": (text: string) => Buffer.from(text),
  "UTF-8 with a mark": (text: string) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text: string) =>
    Buffer.from(
      text.replace(/./g, (letter) => WINDOWS[letter] ?? letter),
      "latin1",
    ),
};

describe("bytes", () => {
  // One odd character in a short file is what a statistical detector gets wrong.
  const texts = [..."é×½öñÆ£\u00a0", ...Object.keys(WINDOWS)].flatMap((odd) => [
    `Orc: AC 6, HD 1, #AT 1, D 1${odd}6`,
    `Touch${odd}`,
    `{"name":"${odd}"}\r\n`,
  ]);

  it.each(Object.entries(SAVED_AS))("saved as %s are the text that was saved", (_, save) => {
    const all = [...texts, "", "Orc", "Orc\f\tD 1–6", `${"AC 6\n".repeat(50_000)}Touché`];
    expect(all.map((text) => decodeText(save(text)))).toEqual(all);
  });

  it("of UTF-16 with no mark, or of a picture, are not text", () => {
    const unmarked = texts.map((text) => Buffer.from(text, "utf16le"));
    const others = [...unmarked, ...unmarked.map((bytes) => Buffer.from(bytes).swap16()), Buffer.from("\x89PNG\0\0")];
    expect(others.map(decodeText).filter(isText)).toEqual([]);
    expect(texts.every(isText)).toBe(true);
  });

  it.each([
    [Buffer.from("\xef\xbb\xbfOrc\r\nD 1\x966", "latin1"), [{ line: 2, column: 4, code: "U+FFFD" }]],
    [Buffer.from("Orc\rAC 6\rD 1\x816", "latin1"), [{ line: 3, column: 4, code: "U+0081" }]],
    [Buffer.from("Touché 1–6"), []],
  ])("that are no character are named with their line", (bytes, named) => {
    expect(undecodedIn(decodeText(bytes))).toEqual(named);
  });
});

describe("JSON", () => {
  it.each([
    ['{\r\n  "a": 1,\r\n}', /^line 3, column 1, at }: .*comma/],
    ['{\n  "a": 1\n  "b": 2\n}', /^line 3, column 3, at "b": a comma is needed/],
    ["{ “a”: 1 }", /^line 1, column 3, at “a”: .*straight double quotes/],
    ['{\u00a0"a": 1 }', /^line 1, column 2, at <U\+00A0>/],
    ["// mine\n{}", /^line 1, column 1, .*no comments/],
    ['{ "a": [1', /^line 1, column 10, at the end: a closing ]/],
    ["{}\n{}", /^line 2, column 1, .*in a list/],
    ["[".repeat(101), /^line 1, column 101, .*at most 100 deep/],
    [" \n", /empty/],
  ])("%j is refused at its place", (text, cause) => {
    expect(readJson(text)).toEqual({ ok: false, cause: expect.stringMatching(cause) });
  });

  it("names what one object has twice, and not what two objects share", () => {
    expect(readJson('{ "a": { "a": 1, "b": [{ "b": 2 }] },\n "b": 3, "a": 4 }')).toEqual({
      ok: true,
      value: { a: 4, b: 3 },
      repeats: [{ name: "a", line: 2, column: 10 }],
    });
  });
});
