import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";

// The rule needs no types, and loading Foundry's is slow.
const eslint = new ESLint({
  overrideConfig: tseslint.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId === "no-restricted-syntax",
});

async function complaintsAbout(code: string, folder: string): Promise<string[]> {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${folder}/example.ts` });
  return messages.map(({ message }) => message);
}

test.each([
  "actor.update({ name })",
  "actor.items.get(id)?.delete()",
  "item.delete({ render: false })",
  "Macro.implementation.create(data)",
  "actor.createEmbeddedDocuments('Item', [data])",
  "combatant?.setFlag(scope, 'side', side)",
  "game.user.assignHotbarMacro(macro, 1)",
  "token.move(waypoints)",
  "game.settings.set(scope, 'base', 'd20')",
])("the linter allows %s in src/foundry and not in src/ui", async (code) => {
  expect(await complaintsAbout(code, "ui/sheets")).toEqual([expect.stringContaining("Only src/foundry writes")]);
  expect(await complaintsAbout(code, "foundry/edits")).toEqual([]);
});

test("the linter lets src/ui change its own maps", async () => {
  expect(await complaintsAbout("rows.set(id, row); rows.delete(id);", "ui/sheets")).toEqual([]);
});
