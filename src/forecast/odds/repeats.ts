import type { Throw } from "../../rules/dice.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Faces } from "./action.ts";
import type { Fall } from "./falls.ts";
import { storyOf } from "./story.ts";

export type Hear = (events: readonly GameEvent[]) => void;

interface Known {
  /** What each fall of the throw adds, as the engine told it. */
  readonly adds: number[];
  /** The means that follow each running total. */
  readonly means: Map<number, Float64Array>;
}

/** Whether a throw only adds to damage that has yet to land. A labelled part may be resisted apart from the sum. */
export function isRepeat(told: readonly GameEvent[], { purpose }: Throw): boolean {
  const last = told.at(-1);
  return last?.type === "damageRolled" && !last.formula.includes("[") && purpose.endsWith("damage");
}

/** The damage that has yet to land, and the story but for that. */
function apart(told: readonly GameEvent[], request: Throw): { total: number; story: string } {
  const landed = told.findLastIndex(({ type }) => type === "damaged");
  let total = 0;
  const blanked = told.map((event, index) => {
    if (index < landed || event.type !== "damageRolled") return event;
    total += event.total;
    return { ...event, total: 0 };
  });
  return { total, story: storyOf(blanked, request) };
}

/**
 * A critical rolls its damage again, and only the sum matters. So the engine is run once for each running total,
 * and not for each pair of an earlier total and a new roll.
 */
export class Repeats {
  readonly #known = new Map<string, Known>();

  /** Null if `play` gives up. */
  meansOver(
    falls: readonly Fall[],
    told: readonly GameEvent[],
    request: Throw,
    play: (faces: Faces, hear: Hear) => number[] | null,
  ): number[] | null {
    const { total, story } = apart(told, request);
    const { adds, means }: Known = this.#known.get(story) ?? { adds: [], means: new Map() };
    this.#known.set(story, { adds, means });
    const learn = (faces: Faces, index: number): Float64Array | null => {
      const played = play(faces, ({ [told.length]: rolled }) => {
        if (rolled?.type === "damageRolled") adds[index] = rolled.total;
      });
      const [added, sequel] = [adds[index], played && Float64Array.from(played)];
      if (added !== undefined && sequel) means.set(total + added, sequel);
      return sequel;
    };
    let sums: Float64Array | undefined;
    let index = -1;
    for (const { faces, chance } of falls) {
      const added = adds[++index];
      const sequel = (added === undefined ? undefined : means.get(total + added)) ?? learn(faces, index);
      if (!sequel) return null;
      sums ??= new Float64Array(sequel.length);
      for (let at = 0; at < sums.length; at++) sums[at] = (sums[at] ?? 0) + chance * (sequel[at] ?? 0);
    }
    return Array.from(sums ?? []);
  }
}
