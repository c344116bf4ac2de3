import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { PROJECT_ROOT } from "../../tools/shared/paths.ts";
import { IS_THOROUGH } from "../effort.ts";
import { scratch } from "./scratch.ts";

const SOUND = `import type { Api, GameEvent } from "what-price-glory";
declare const api: Api;
const { events } = await api.save({ by: "Actor.a", save: "breath" });
export const made: (boolean | null)[] = events.flatMap((event) => (event.type === "saveRolled" ? event.success : []));
export const gold: number = (await api.treasure("H", { post: false })).coins.gp;
await api.useAbility({ item: "Sleep", aim: { x: 1, y: 1 } });
await api.callSave({ save: "wands", damage: "1d6", condition: "poisoned" });
await api.passTime({ turns: 1 });
export const kind: GameEvent["type"] = "timePassed";
Hooks.on("whatPriceGlory.timePassed", ({ seconds }) => seconds.toFixed());
Hooks.on("whatPriceGlory.preAction", (intent) => intent.do !== "hoard" || intent.hoard.coins.gp < 5000);
`;

const MISTAKES = [
  `await api.save({ save: "luck" });`,
  `await api.passTime({ weeks: 1 });`,
  `await api.useAbility({ ability: 0 });`,
  `await api.callSave({ condition: "cross" });`,
  `(await api.treasure("H")).coins.zlotys;`,
  `(await api.attack()).events.some(({ type }) => type === "sneezed");`,
  `Hooks.on("whatPriceGlory.action", ({ intent }) => intent.do === "sneeze");`,
  `Hooks.on("whatPriceGlory.timePassed", ({ seconds }) => seconds.trim());`,
];

const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, module: "preserve", types: ["fvtt-types"] };

test.runIf(IS_THOROUGH)(
  "a module compiles against the package's types, which catch its mistakes",
  () => {
    const root = scratch({
      "tsconfig.json": JSON.stringify({ compilerOptions, files: ["sound.ts", "wrong.ts"] }),
      "sound.ts": SOUND,
      "wrong.ts": [...MISTAKES, `import type { Api } from "what-price-glory"; declare const api: Api;`].join("\n"),
    });
    const installed = join(root, "node_modules", project.name);
    cpSync(join(PROJECT_ROOT, "package.json"), join(installed, "package.json"));
    for (const name of ["valibot", "fvtt-types"])
      symlinkSync(join(PROJECT_ROOT, "node_modules", name), join(root, "node_modules", name), "junction");
    const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: PROJECT_ROOT, encoding: "utf8" });

    expect(node("--import", "tsx", "tools/build/types.ts", join(installed, "dist/types")).stderr).toBe("");
    const { stdout } = node("node_modules/typescript7/bin/tsc", "-p", root, "--pretty", "false");
    const faulted = new Set(stdout.match(/\w+\.ts\(\d+/g));
    expect([...faulted]).toEqual(MISTAKES.map((_, line) => `wrong.ts(${line + 1}`));
  },
  180_000,
);
