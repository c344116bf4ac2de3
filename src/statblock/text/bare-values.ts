/** Finds the values that stand with no label inside a block, or just after it. */
import type { Flat } from "./flatten.ts";
import type { Group } from "./group.ts";
import { type Key, matchAt } from "./labels.ts";
import type { Mark } from "./scan.ts";
import { BARE, SHAPES } from "./shapes.ts";

const ATTACK_KEYS: readonly Key[] = ["attacks", "damage", "fullAttack", "melee", "ranged"];
const RIVALS: Record<keyof typeof BARE, readonly Key[]> = {
  attacks: ATTACK_KEYS,
  damage: ATTACK_KEYS,
  save: ["save", "classLevel"],
};

/** As in `-- 3 are here [Hit points: 9, 4, 11]`. */
const ROSTER =
  /[\s\]).;-]{1,8}(?:(?:there (?:is|are) )?(\d{1,4}) (?:(?:is|are) )?(?:here|present|in all|total|appear|of them)(?=[.,:;]| ?[[(]|$| hit points| hp)[.,:;]? ?)?(?:[[(]?(hit points|hps?):? )?/iuy;

function bareAfter({ text, layout }: Flat, from: number, marks: readonly Mark[], isLast: boolean): Mark | undefined {
  // After the last value, a new line or a capital may be the next creature's name.
  const gap = matchAt(isLast ? /[,;]? (?!\p{Lu}\p{L}{2})/uy : /[,;]?\s/y, layout, from);
  if (gap === undefined) return undefined;
  const start = from + gap.length;
  for (const key of ["attacks", "damage", "save"] as const) {
    const value = marks.some((mark) => RIVALS[key].includes(mark.key)) ? "" : matchAt(BARE[key], text, start);
    if (value)
      return { key, label: "", colon: false, start, valueStart: start, valueEnd: start + value.length, bare: true };
  }
  return undefined;
}

export function withBareValues(flat: Flat, group: Group, limit: number): Group {
  const marks = [...group.marks];
  for (let at = 0; at < marks.length; at++) {
    const [valueEnd = null, next] = [marks[at]?.valueEnd, marks[at + 1]];
    const bare = valueEnd === null ? undefined : bareAfter(flat, valueEnd, marks, !next);
    if (bare && (bare.valueEnd ?? 0) <= (next?.start ?? limit)) marks.splice(at + 1, 0, bare);
  }
  return { ...group, marks };
}

export interface BareList {
  readonly count: number | null;
  readonly hp: Mark | undefined;
  readonly end: number;
}

/** How many there are and their hit points, where these follow a block that ends at `from`. */
export function bareListAt({ text }: Flat, { marks }: Group, from: number, limit: number): BareList {
  ROSTER.lastIndex = from;
  const [lead = "", number, label] = ROSTER.exec(text) ?? [];
  const valueStart = from + lead.length;
  const points = label && !marks.some(({ key }) => key === "hp") ? matchAt(SHAPES.hp, text, valueStart) : undefined;
  const end = valueStart + (points?.length ?? 0);
  if (end > limit || (label ? !points : !number)) return { count: null, hp: undefined, end: from };
  const hp = label ? ({ key: "hp", label, colon: true, start: from, valueStart, valueEnd: end } as const) : undefined;
  return { count: number ? Number(number) : null, hp, end };
}
