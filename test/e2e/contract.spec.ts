import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { build } from "vite";
import { CONTRACT } from "../referee/contract.ts";
import { doIn, inPage, tokenNamed } from "./support/fight.ts";
import { test } from "./support/index.ts";

let script = "";

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL("support/foundry-stage.ts", import.meta.url));
  const lib = { entry, name: "stage", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
  script = [built]
    .flat()
    .flatMap((result) => ("output" in result ? result.output[0].code : []))
    .join("");
});

for (const name of Object.keys(CONTRACT))
  test(`Foundry as the referee's host: ${name}`, async ({ table }) => {
    const gm = await table.join("gm");
    // The page's own referee is fetched late, and would take the duty back. An answer shows that it has arrived.
    await doIn(gm, `game.system.api.reaction({ by: ${tokenNamed("Cleric")} }).then(({ message }) => message.delete())`);
    await gm.addScriptTag({ content: script });
    const [found, expected] = await inPage<unknown[]>(gm, `checkContract(${JSON.stringify(name)})`);
    expect(expected).toBeInstanceOf(Array);
    expect(found).toEqual(expected);
  });
