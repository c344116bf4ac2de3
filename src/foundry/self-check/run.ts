import { inBackground, t } from "../core/i18n.ts";
import { type Bench, buildBench, clearBench } from "./bench.ts";
import { type Checks, type Finding, stopListening } from "./check.ts";

export interface CheckResult {
  readonly name: string;
  readonly verdict: "passed" | "failed" | "skipped";
  readonly seen: string;
}

const LONGEST_CHECK_MS = 20_000;

class TimeUp extends Error {}

/** Work that is late cannot be stopped, so the bench is cleared again if it ever ends. */
function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new TimeUp("No answer in time."));
      inBackground(Promise.allSettled([work]).then(clearBench));
    }, LONGEST_CHECK_MS);
    void work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}

function verdictOn(name: string, finding: Finding): CheckResult {
  if (!finding) return { name, verdict: "skipped", seen: "" };
  const [seen = "", assumed] = finding.map((value) => JSON.stringify(value ?? null));
  return seen === assumed
    ? { name, verdict: "passed", seen }
    : { name, verdict: "failed", seen: `${seen} ≠ ${assumed ?? ""}` };
}

/** Runs each check in order, between making the bench and clearing it. After a time-out the rest are skipped. */
export async function runChecks(checks: Checks, tell: (result: CheckResult) => void): Promise<void> {
  const run: { bench?: Bench | undefined } = {};
  const attempt = async (name: string, work: () => Finding | Promise<Finding>): Promise<void> => {
    try {
      tell(verdictOn(name, await inTime(Promise.resolve().then(work))));
    } catch (error) {
      if (error instanceof TimeUp) run.bench = undefined;
      // The report is for strangers, and an error may name the server.
      tell({ name, verdict: "failed", seen: String(error).replace(/\w+:\/\/[^/\s]*/g, "") });
    } finally {
      stopListening();
    }
  };
  await attempt("bench", async () => {
    await clearBench();
    run.bench = await buildBench(t("SelfCheck.title"));
    return [run.bench.hero.token.parent?.active, false];
  });
  for (const [name, check] of Object.entries(checks)) await attempt(name, () => (run.bench ? check(run.bench) : null));
  await attempt("cleanUp", async () => [await clearBench(), 0]);
}
