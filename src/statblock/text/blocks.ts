import { bareListAt, withBareValues } from "./bare-values.ts";
import { splitColumns } from "./columns.ts";
import { type LabelledValue, labelledValueOf } from "./labelled-value.ts";
import { flatten } from "./flatten.ts";
import { groupMarks } from "./group.ts";
import { lastValueEnd } from "./last-value.ts";
import { findTitle, type Title } from "./names.ts";
import { splitRows } from "./rows.ts";
import { scan } from "./scan.ts";
import { type Garbled, garbledIn } from "./garbled.ts";
import { trimEnd } from "./words.ts";

/** One creature's part of the paste, cut into fields but not yet understood. */
export interface PastedBlock {
  readonly title: Title;
  readonly fields: readonly LabelledValue[];
  readonly leftover: readonly string[];
  readonly source: string;
  /** How many creatures stood side by side in its table. */
  readonly columns: number;
  readonly undecoded: readonly Garbled[];
}

const LONGEST_DESCRIPTION = 1500;

function prose(text: string): string[] {
  const words = trimEnd(text.replace(/^[\s.,;:)\]]+/, ""), ",;:([").replace(/\s/g, " ");
  return /[\p{L}\d]/u.test(words) ? [words] : [];
}

/** Takes in the bold marks that open the name, so that the source reads the same on its own. */
function sourceOf(paste: string, start: number, end: number): string {
  const marks = /[*_]*$/.exec(paste.slice(Math.max(0, start - 3), start))?.[0] ?? "";
  return paste.slice(start - marks.length, end).trim();
}

/** Null as soon as there are seen to be more than `most`. */
function labelledBlocks(paste: string, most: number): PastedBlock[] | null {
  const flat = flatten(paste);
  const labelled = groupMarks(flat, scan(flat));
  if (labelled.length > most) return null;
  const firstLabel = (index: number): number => labelled[index]?.marks[0]?.start ?? flat.text.length;
  const groups = labelled.map((bare, index) => {
    const own = withBareValues(flat, bare, firstLabel(index + 1));
    const end = lastValueEnd(flat, own, firstLabel(index + 1), index + 1 < labelled.length);
    return { ...own, end, roster: bareListAt(flat, own, end, firstLabel(index + 1)) };
  });
  const titled = groups.map((each, index) => {
    const from = Math.max(groups[index - 1]?.roster.end ?? 0, firstLabel(index) - LONGEST_DESCRIPTION);
    const title = findTitle(flat.layout.slice(from, firstLabel(index)));
    return { ...each, title: { ...title, start: from + title.start, count: title.count ?? each.roster.count } };
  });

  return titled.flatMap(({ title, marks, close = 0, end, roster }, index) => {
    const next = titled[index + 1]?.title.start ?? flat.text.length;
    const undecoded = garbledIn(paste.slice(index && flat.origins[title.start], flat.origins[next]));
    const columns = splitColumns(flat.layout, marks, end);
    if (columns.length)
      return columns
        .flatMap((column) => labelledBlocks(column, most) ?? [])
        .map((block) => ({ ...block, columns: columns.length, undecoded }));
    const after = roster.end;
    const last = Math.min(next - 1, Math.max(close, /[.\]]/.test(flat.text.charAt(after)) ? after : after - 1));
    const fields = marks.map((mark, at) => labelledValueOf(flat, mark, marks[at + 1]?.start ?? end));
    const around = [index ? "" : flat.text.slice(0, title.start), title.description, flat.text.slice(after, next)];
    return {
      title,
      columns: 1,
      fields: roster.hp ? [...fields, labelledValueOf(flat, roster.hp, after)] : fields,
      leftover: around.flatMap(prose),
      source: sourceOf(paste, flat.origins[title.start] ?? 0, (flat.origins[last] ?? 0) + 1),
      undecoded,
    };
  });
}

/** Cuts a paste into blocks, each with its name and the prose that follows it. Null if there are too many. */
export function findBlocks(paste: string, most: number): PastedBlock[] | null {
  const blocks: PastedBlock[] = [];
  let opening: string[] = [];
  for (const part of splitRows(paste)) {
    if (blocks.length > most) return null;
    if (typeof part !== "string") {
      blocks.push({ ...part, leftover: opening, columns: 1, undecoded: garbledIn(part.source) });
      opening = [];
      continue;
    }
    const found = labelledBlocks(part, most);
    if (!found) return null;
    const loose = found.length ? [] : prose(flatten(part).text);
    const last = blocks.pop();
    if (last) blocks.push({ ...last, leftover: [...last.leftover, ...loose] });
    else opening = loose;
    for (const block of found) blocks.push(block);
  }
  return blocks.length > most ? null : blocks;
}
