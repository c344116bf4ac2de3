/** A forecast from cold, beside the same forecast by release 1. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PROJECT_ROOT } from "../shared/paths.ts";
import { bundle, printedBy } from "./bundle.ts";
import { aside, atLeast, atMost, type Figure, median, unmeasured } from "./figure.ts";
import { hasRelease1, RELEASE_1, unpackRelease1 } from "./release-1.ts";

export interface ColdRun {
  readonly seconds: number;
  readonly megabytes: number;
  /** In each fight, on average. */
  readonly attacks: number;
  readonly rounds: number;
}

const PASSES = 5;
const TIMES_AS_FAST = 6;
/** In per cent. The two throw different dice, and chance alone can make 2%. */
const MOST_UNLIKE = 3;
const COMPARISON = `How many times as fast it is as at ${RELEASE_1}`;

/** The scripts take turns, each time in a new process. Gives each one's run of median time. */
function typicalRuns(scripts: readonly string[]): (ColdRun | undefined)[] {
  const passes = Array.from({ length: PASSES }, () => scripts.map((script) => printedBy(script) as ColdRun));
  return scripts.map((_, index) => {
    const runs = passes.flatMap((pass) => pass[index] ?? []);
    const middle = median(runs.map(({ seconds }) => seconds));
    return runs.find(({ seconds }) => seconds === middle);
  });
}

function comparison(now: ColdRun, then: ColdRun): Figure[] {
  const unlike = 100 * Math.max(Math.abs(now.attacks / then.attacks - 1), Math.abs(now.rounds / then.rounds - 1));
  return [
    aside(`The same at ${RELEASE_1}, in this run: CPU time`, then.seconds, " s"),
    atLeast(COMPARISON, then.seconds / now.seconds, TIMES_AS_FAST, "×"),
    atMost("How far their attacks or their rounds differ in number", unlike, MOST_UNLIKE, "%"),
  ];
}

export async function coldFigures(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), "bench-release-1-"));
  try {
    const scripts = [await bundle(PROJECT_ROOT, "fights")];
    if (hasRelease1()) {
      unpackRelease1(folder);
      scripts.push(await bundle(folder, "fights"));
    }
    const [now, then] = typicalRuns(scripts);
    if (!now) throw new Error("The forecast gave no time.");
    return [
      aside("10,000 fights of 4 against 8, from cold: CPU time", now.seconds, " s"),
      atMost("The same: peak memory of the whole process", now.megabytes, 150, " MB"),
      ...(then
        ? comparison(now, then)
        : [unmeasured(COMPARISON, "that commit is not in the git history here", `at least ${TIMES_AS_FAST}×`)]),
    ];
  } finally {
    await rm(folder, { recursive: true });
  }
}
