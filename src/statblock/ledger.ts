/** Accounts for every number and word of a block: each is used, or else kept as a note, and warned of if it may matter. */
import { outsideBrackets } from "./text/brackets.ts";
import { type LabelledValue, printed } from "./text/labelled-value.ts";
import { hasShape, type Key } from "./text/labels.ts";
import { NOTHING, tokensOf, trim, unbracketed } from "./text/words.ts";
import type { Format } from "./model/types.ts";
import type { Context } from "./values/context.ts";
import { Value } from "./values/value.ts";
import { quote, type Warning } from "./model/warnings.ts";

/** Without the marks that the parts taken out have left behind. */
function tidy(unused: string): string {
  const words = unused.replace(/[([][^\p{L}\d()[\]]*[)\]]/gu, " ").replace(/\s+/g, " ");
  return unbracketed(trim(words.replace(/^[^\p{L}\d([+-]+|[\s,;/+-]+$/gu, ""))).trim();
}

export class Ledger implements Context {
  readonly format: Format;
  readonly #fields: readonly LabelledValue[];
  readonly #opened = new Map<LabelledValue, Value>();
  readonly #warnings = new Map<string, Warning>();

  constructor(fields: readonly LabelledValue[], format: Format) {
    this.#fields = fields;
    this.format = format;
  }

  readonly warn = (warning: Warning): void => {
    this.#warnings.set(JSON.stringify(warning), warning);
  };

  readonly field = (wanted: Key): LabelledValue | undefined => this.#fields.find(({ key }) => key === wanted);

  readonly values = (wanted: Key): Value[] =>
    this.#fields.filter(({ key }) => key === wanted).map((field) => this.#open(field));

  readonly value = (key: Key): Value => this.values(key)[0] ?? new Value("", "");

  get warnings(): Warning[] {
    return [...this.#warnings.values()];
  }

  /** Warns of what was not used, and gives each field that has such a part as a note. */
  close(): string[] {
    return this.#fields.flatMap((field) => {
      const { label, text, rest, bare } = field;
      const value = this.#opened.get(field);
      const unused = value ? tidy(value.unused) : "";
      const isLeft = tokensOf(unused).length > 0;
      if (bare) this.warn({ code: "unlabelled", text });
      if (value && isLeft) this.#report(field, value, unused);
      if (rest) this.warn({ code: "notUnderstood", label, text: quote(rest) });
      const noted = rest !== "" || (value ? isLeft || value.kept : !NOTHING.test(text));
      return noted ? [[label && `${label}:`, printed(field)].filter(Boolean).join(" ")] : [];
    });
  }

  #open(field: LabelledValue): Value {
    const { key, label, text, shaped } = field;
    const value = this.#opened.get(field) ?? new Value(label, NOTHING.test(text) ? "" : text, shaped || !hasShape(key));
    this.#opened.set(field, value);
    return value;
  }

  #report({ label, text }: LabelledValue, value: Value, unused: string): void {
    // Words in brackets, as in `AC 7 (leather)`, are a remark, for which the note is enough.
    const isRemark = !/\d/.test(unused) && !/\p{L}/u.test(outsideBrackets(value.unused));
    if (value.unused === text) this.warn({ code: "notUnderstood", label, text: quote(text) });
    else if (!isRemark && !this.#hasQuoted(text, unused)) this.warn({ code: "unused", label, text: quote(unused) });
  }

  /** Whether a warning about this field already shows all that is left of it. */
  #hasQuoted(text: string, unused: string): boolean {
    const quotes = this.warnings.flatMap((warning) =>
      Object.values(warning).filter((part) => typeof part === "string"),
    );
    const shown = new Set(quotes.filter((part) => text.includes(part)).flatMap(tokensOf));
    return tokensOf(unused).every((token) => shown.has(token));
  }
}
