declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": typeof mapForBabele;
    }
  }
}

/** A list of records, translated entry by entry. */
function listAt(path: string, mapping: object): object {
  return { path, converter: "structured", mapping };
}

/**
 * Tells Babele where our words are. What the rules read, such as a monster's movement and treasure, is left out.
 * Babele refuses a mapping once it has started, so this cannot wait for a fetch.
 */
export function mapForBabele(babele: { registerMapping(mapping: object): unknown }): void {
  const label = "label";
  const name = "name";
  babele.registerMapping({
    Actor: { description: "system.notes", alias: "system.alias", alignment: "system.alignment" },
    Item: {
      description: "system.description",
      reminder: "system.reminder",
      label: "system.effect.label",
      abilities: listAt("system.abilities", {
        name,
        effects: listAt("effects", { label, later: listAt("later.effects", { label }) }),
      }),
      classicSkills: listAt("system.tables.classic.skills", { name }),
      d20Skills: listAt("system.tables.d20.skills", { name }),
    },
    "Item.spell": { range: "system.range" },
  });
}
