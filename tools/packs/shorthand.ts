/** The keys of an item's source that are no fields of its sheet, and that save writing one ability twice. */
import * as v from "valibot";
import { abilityAt } from "../../src/rules/abilities/at-level.ts";
import { USUAL_DC } from "../../src/rules/abilities/use.ts";
import { AbilitySchema } from "../../src/rules/model/ability.ts";
import { type Fields, merged } from "./sheet-data.ts";
import { Slug, valid, Words } from "./sources.ts";

/** Finds an entry that was read earlier, with its own shorthand written out. */
export type Lookup = (slug: string) => Fields;

/** Every other key is a field of the spell's abilities that differs. */
const Casting = v.looseObject({ spell: Slug, level: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const Shorthand = v.looseObject({ like: v.optional(Slug), clock: v.optional(Words), casts: v.optional(Casting) });

const Spell = v.object({
  name: Words,
  description: Words,
  level: v.number("it is no spell"),
  abilities: v.array(AbilitySchema),
});

/** Without the caster that tells two spells of one name apart. */
function plainName(name: string): string {
  return name.replace(/ \(.*\)$/, "");
}

function clockFor(name: string, lasts: string): Fields {
  const effects = [{ type: "condition", condition: "custom", label: plainName(name), lasts }];
  return { abilities: [{ takes: "self", effects }] };
}

/** The level is put in now, so that the spell is as strong in any hands. */
function castingOf({ spell: slug, level, ...changes }: v.InferOutput<typeof Casting>, find: Lookup): Fields {
  const spell = valid(Spell, find(slug));
  const abilities = spell.abilities.map((written) => {
    const { effects, ...ability } = abilityAt(written, level, USUAL_DC + spell.level);
    const atAnyLevel = effects.map((effect) => Object.entries(effect).filter(([key]) => key !== "fromLevel"));
    return merged({ magic: "spell", ...ability, effects: atAnyLevel.map((each) => Object.fromEntries(each)) }, changes);
  });
  return { description: `Casts ${plainName(spell.name)} at level ${level}. ${spell.description}`, abilities };
}

/** An entry's own keys come over `casts` and `clock`, and those over `like`. */
export function writtenOut(entry: unknown, find: Lookup): Fields {
  const { like, clock, casts, ...own } = valid(Shorthand, entry);
  const layers = [
    like && find(like),
    casts && castingOf(casts, find),
    clock && clockFor(String(own["name"]), clock),
    own,
  ];
  return layers.reduce<Fields>((under, over) => (over ? merged(under, over) : under), {});
}
