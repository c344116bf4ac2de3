import * as v from "valibot";
import { ACTOR_SHEETS } from "../../rules/sheets/actors.ts";
import { ITEM_SHEETS } from "../../rules/sheets/items.ts";
import { PARTY_SHEET } from "../../rules/sheets/party.ts";
import { setting } from "../core/settings.ts";
import { baseOf } from "../../rules/base/games.ts";

type Schema = foundry.data.fields.DataSchema;

/** No field has limits or choices: Foundry would clamp silently, or drop a document that failed them. */
function fieldFor(initial: unknown): foundry.data.fields.DataField.Any {
  const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;
  if (initial === null) return new NumberField({ required: true, nullable: true, initial });
  if (typeof initial === "number") return new NumberField({ required: true, nullable: false, initial });
  if (typeof initial === "boolean") return new BooleanField({ initial });
  if (typeof initial === "string") return new StringField({ required: true, blank: true, initial });
  if (Array.isArray(initial)) return new ArrayField(new ObjectField());
  return new SchemaField(schemaFor(initial));
}

function schemaFor(defaults: unknown): Schema {
  return Object.fromEntries(Object.entries(defaults ?? {}).map(([key, initial]) => [key, fieldFor(initial)]));
}

/** Macros and effects expect a number, so a speed that is stored blank reads as the base game's, whichever that is by then. */
function fillInSpeed(model: object): void {
  let own: unknown = null;
  Object.defineProperty(model, "speed", {
    configurable: true,
    enumerable: true,
    get: () => own ?? baseOf({ base: setting("base") }).usualSpeed,
    set: (speed: unknown) => (own = speed),
  });
}

function modelsFor(sheets: Record<string, v.GenericSchema>): Record<string, unknown> {
  const modelFor = (sheet: v.GenericSchema): unknown =>
    class SheetModel extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
      static override defineSchema(): Schema {
        return schemaFor(v.parse(sheet, {}));
      }

      override prepareBaseData(): void {
        if (foundry.utils.getProperty(this, "speed") === null) fillInSpeed(this);
      }
    };
  return Object.fromEntries(Object.entries(sheets).map(([type, sheet]) => [type, modelFor(sheet)]));
}

/** The rules' sheets are the one definition of stored data, and Foundry's models are built from them. */
export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, modelsFor({ ...ACTOR_SHEETS, party: PARTY_SHEET }));
  Object.assign(CONFIG.Item.dataModels, modelsFor(ITEM_SHEETS));
}
