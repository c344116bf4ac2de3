/** Runs the model test with one mend at a time taken out of the source, as it is loaded. No file is changed. */
import { readFileSync } from "node:fs";
import { startVitest } from "vitest/node";

type Edit = readonly [file: string, mended: string, unmended: string];

const FAULTS: Record<string, Edit[]> = {
  "a card claims damage that a module vetoed": [
    ["src/referee/truth.ts", "if (!missed.length) return done;", "return done;"],
  ],
  "a refused retargeting loses the blow that stood": [
    ["src/referee/adjudicate.ts", `ruling.status === "blocked" && reading)`, "false)"],
    ["src/referee/adjudicate.ts", `{ state: "blocked", block`, `{ was: undefined, state: "blocked", block`],
  ],
  "a roll to oneself is kept from the GM": [
    ["src/referee/desk.ts", "whisperOf(card, this.host.users())", "this.host.message(id)?.whisper ?? []"],
  ],
  "a round begins while the last one's spell waits": [
    ["src/referee/turns.ts", "return !questionsIn(desk, clock).length;", "return true;"],
  ],
  "a change of rules leaves what the old ones began": [
    ["src/referee/referee.ts", "this.#inTurn(() => this.#settleEveryone())", "this.keepUp()"],
  ],
  "one who is marked dead by hand goes on dying": [
    ["src/rules/time/reconcile.ts", "    reconcileDeath(action, creature);", ""],
  ],
  "half a bargain is written": [["src/referee/writing.ts", "!changes.some(isOfABargain)", "true"]],
  "a push leaves the map": [["src/rules/mechanics/distance.ts", "if (!bounds) return 0;", "return 0;"]],
  "a card stores all that it read, as it is": [
    [
      "src/referee/pack-card.ts",
      "  const bytes = strToU8(",
      "  return JSON.stringify({ revision, state, ...rest });\n  const bytes = strToU8(",
    ],
  ],
};

/** The first thing that the model test objects to; null if it passes. */
async function objectionWithout(edits: readonly Edit[]) {
  for (const [file, mended] of edits)
    if (!readFileSync(file, "utf8").includes(mended)) throw new Error(`${file} no longer has: ${mended}`);
  const unmend = (code: string, id: string) =>
    edits.reduce((text, [file, mended, unmended]) => (id.endsWith(file) ? text.replace(mended, unmended) : text), code);
  const plugins = [{ name: "unmend", enforce: "pre" as const, transform: unmend }];
  const vitest = await startVitest("test", ["model.test"], { watch: false, reporters: [{}] }, { plugins });
  const [failure] = vitest.state.getTestModules().flatMap((module) => [...module.children.allTests("failed")]);
  await vitest.close();
  return /Got (?:error|Error): (?:Error: )?(.*)/.exec(failure?.result().errors?.[0]?.message ?? "")?.[1] ?? null;
}

process.env["MODEL_STEPS"] ??= "32000";
let missed = 0;
for (const [fault, edits] of Object.entries(FAULTS)) {
  const objection = await objectionWithout(edits);
  if (objection === null) missed++;
  console.log(`${objection === null ? "MISSED" : "found"}: ${fault}\n  ${objection ?? ""}`);
}
process.exitCode = missed ? 1 : 0;
