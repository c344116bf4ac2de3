const { foundry, Hooks, CONFIG, Actor, game } = globalThis;
const { SchemaField, NumberField, ArrayField, StringField } = foundry.data.fields;
const { api, apps, sheets } = foundry.applications;

class Creature extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, initial: 7, max: 99 });
    return { hp: new SchemaField({ value: points(), max: points() }), tags: new ArrayField(new StringField()) };
  }

  prepareDerivedData() {
    this.down = this.parent.statuses.has("dead");
  }
}

class CreatureSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 300 }, form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/fixture/sheet.hbs" } };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels = { character: Creature, monster: Creature };
  apps.DocumentSheetConfig.registerSheet(Actor, "fixture", CreatureSheet, { makeDefault: true });
  game.settings.register("fixture", "rooted", {
    name: "Rooted",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
});

Hooks.on("preMoveToken", () => !game.settings.get("fixture", "rooted"));
