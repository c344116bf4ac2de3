import { onSettingChange } from "../../foundry/core/settings.ts";
import { SYSTEM_ID } from "../../foundry/core/system.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { ItemDetailsSheet } from "./item-sheet.ts";
import { WORKINGS } from "./load.ts";
import { MonsterSheet } from "./monster-sheet.ts";
import { PartySheet } from "./party-sheet.ts";

function redrawSheets(): void {
  WORKINGS.now?.redrawSheets();
}

/** Engagement is a flag of the engager, but shows on its foe's sheet too. */
function onEngagement(_document: unknown, changes: object): void {
  if (foundry.utils.getProperty(changes, `flags.${SYSTEM_ID}.engaging`) !== undefined) redrawSheets();
}

function onCombatStart(_combat: unknown, changes: object): void {
  if ("round" in changes) redrawSheets();
}

export function registerSheets(): void {
  // Foundry stores a chosen sheet, and names its render hook, by the class's name, which minifying would change.
  for (const [value, sheet] of Object.entries({ CharacterSheet, MonsterSheet, PartySheet, ItemDetailsSheet })) {
    Object.defineProperty(sheet, "name", { value });
  }
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "WPG.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...options, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, MonsterSheet, { ...options, types: ["monster"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, PartySheet, { ...options, types: ["party"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ItemDetailsSheet, options);

  onSettingChange(redrawSheets);
  Hooks.on("updateToken", onEngagement);
  Hooks.on("updateActor", onEngagement);
  Hooks.on("deleteToken", redrawSheets);
  Hooks.on("updateCombat", onCombatStart);
  Hooks.on("whatPriceGlory.timePassed", redrawSheets);
  Hooks.on("deleteCombat", redrawSheets);
}
