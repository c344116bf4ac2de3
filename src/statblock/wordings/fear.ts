import type { Ability } from "../../rules/model/ability.ts";
import { type Family, phrase } from "./family.ts";
import { limitsOf, onHit, saveOf } from "./shapes.ts";

export const FEAR: Family = {
  name: "fear",
  about: /\b(?:fear|terror|frightful|panic)\b(?! of)/,
  phrases: [
    phrase`(?:within |in )?(?:a )?(?<radius>\d+)'(?:[ -](?:radius|spread))?`,
    phrase`(?<frozen>)paraly[a-z]+ (?:with|by|in) (?:fear|terror)`,
    phrase`(?<flees>)(?:flees?|runs? away|panic(?:ked)?)`,
  ],
  words: "fear terror in aura see sees seeing sight hear hears hearing roar howl wail",
  make(facts, setting) {
    const [save, lasts] = [saveOf(facts, setting, "spells"), facts.dice("lasts")];
    const condition = facts.has("frozen") ? "paralyzed" : facts.has("flees") ? "panicked" : null;
    if (!save?.save || !lasts || !condition) return null;
    const effects = [{ type: "condition" as const, condition, lasts }];
    if (setting.isRider) return { ability: { ...onHit(facts), ...save, effects } };
    const size = facts.number("radius");
    const whom: Partial<Ability> = size ? { area: { shape: "circle", size }, sides: "foes" } : { takes: "many" };
    return {
      ability: { trigger: "use", ...whom, ...limitsOf(facts), ...save, effects },
      perDay: facts.number("perDay"),
    };
  },
};
