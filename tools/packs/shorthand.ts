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
const CastingSchema = v.looseObject({ spell: Slug, level: v.pipe(v.number(), v.integer(), v.minValue(1)) });
type Casting = v.InferOutput<typeof CastingSchema>;

const Castings = v.pipe(
  v.unknown(),
  v.transform((oneOrMore) => [oneOrMore].flat()),
  v.array(CastingSchema),
);

const Shorthand = v.looseObject({
  like: v.optional(Slug),
  clock: v.optional(Words),
  casts: v.optional(Castings),
  abilities: v.optional(v.array(v.unknown())),
});

const Spell = v.object({ name: Words, description: Words, level: v.number(), abilities: v.array(AbilitySchema) });

interface Cast {
  readonly name: string;
  readonly description: string;
  readonly abilities: readonly Fields[];
}

/** Without the caster that tells two spells of one name apart. */
function plainName(name: string): string {
  return name.replace(/ \(.*\)$/, "");
}

function clockFor(name: string, lasts: string): Fields {
  const effects = [{ type: "condition", condition: "custom", label: plainName(name), lasts }];
  return { abilities: [{ takes: "self", effects }] };
}

/** The level is put in now, so that the spell is as strong in any hands. */
function cast({ spell: slug, level, ...changes }: Casting, find: Lookup): Cast {
  const entry = find(slug);
  if (!("level" in entry)) throw new Error(`"${slug}" is no spell`);
  const spell = valid(Spell, entry);
  const abilities = spell.abilities.map((written) => {
    const { effects, ...ability } = abilityAt(written, level, USUAL_DC + spell.level);
    const ungraded = effects.map((effect) => Object.entries(effect).filter(([key]) => key !== "fromLevel"));
    return merged({ magic: "spell", ...ability, effects: ungraded.map((each) => Object.fromEntries(each)) }, changes);
  });
  const name = plainName(spell.name);
  return { name, description: `Casts ${name} at level ${level}. ${spell.description}`, abilities };
}

/** Of several spells, it has the usual ability of each. Its own abilities come after. */
function castings(casts: Casting[], own: unknown[], find: Lookup): Fields {
  const spells = casts.map((casting) => cast(casting, find));
  const [only] = spells;
  if (only && spells.length === 1) return { description: only.description, abilities: [...only.abilities, ...own] };
  return { abilities: [...spells.map(({ name, abilities: [usual] }) => ({ ...usual, name })), ...own] };
}

/** An entry's own keys come over `casts` and `clock`, and those over `like`. */
export function writtenOut(entry: unknown, find: Lookup): Fields {
  const { like, clock, casts, abilities, ...own } = valid(Shorthand, entry);
  if (clock && (casts ?? abilities)) throw new Error("a clock is an item's only ability");
  const layers = [
    like && find(like),
    clock && clockFor(String(own["name"]), clock),
    casts ? castings(casts, abilities ?? [], find) : abilities && { abilities },
    own,
  ];
  return layers.reduce<Fields>((under, over) => (over ? merged(under, over) : under), {});
}
