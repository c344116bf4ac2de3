// What a template's translation calls: Handlebars' own constructs, and those of Foundry's helpers that we use.

/** Anything else would show as "[object Object]". */
type Printable = string | number | boolean | null | undefined;
type Absent = false | null | undefined;

declare function show(value: Printable): void;
declare function given<Context>(context: Context): Context;
declare function each<Item>(items: readonly Item[] | Readonly<Record<string, Item>> | Absent): Item[];

declare const helpers: {
  localize(key: string, words?: Record<string, Printable>): string;
  checked(value: Printable): string;
  disabled(value: Printable): string;
  gt(a: number, b: number): boolean;
  ifThen<const Yes, const No>(test: unknown, yes: Yes, no: No): Yes | No;
  selectOptions<Option>(
    options: readonly Option[] | Readonly<Record<string, string>> | undefined,
    hash: { selected?: Printable; valueAttr?: keyof Option; labelAttr?: keyof Option },
  ): string;
};
