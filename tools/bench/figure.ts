/** One row of the report. `met` is null for a figure that has no target, or was not measured. */
export interface Figure {
  readonly what: string;
  readonly measured: string;
  readonly target: string;
  readonly met: boolean | null;
}

function shown(value: number, unit: string): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 }) + unit;
}

export function atMost(what: string, value: number, limit: number, unit: string): Figure {
  return { what, measured: shown(value, unit), target: `at most ${shown(limit, unit)}`, met: value <= limit };
}

export function atLeast(what: string, value: number, limit: number, unit: string): Figure {
  return { what, measured: shown(value, unit), target: `at least ${shown(limit, unit)}`, met: value >= limit };
}

export function aside(what: string, value: number, unit: string): Figure {
  return { what, measured: shown(value, unit), target: "", met: null };
}

export function unmeasured(what: string, why: string, target: string): Figure {
  return { what, measured: `not measured: ${why}`, target, met: null };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function markdownTable(figures: readonly Figure[]): string {
  const heads = ["Figure", "Measured", "Target", "Met"];
  const rows = figures.map(({ what, measured, target, met }) => [
    what,
    measured,
    target,
    met === null ? "" : met ? "yes" : "**no**",
  ]);
  const widths = heads.map((head, column) => Math.max(head.length, ...rows.map((row) => row[column]?.length ?? 0)));
  return [heads, widths.map((width) => "-".repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
