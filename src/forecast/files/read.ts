/** Reads a file of two sides. */
import { scenarioDefaults } from "../../scenario/defaults.ts";
import { excessIn, grouped } from "../../scenario/limits.ts";
import { doubtfulNotes } from "../../scenario/remarks.ts";
import { besideExact, rulesOf, type Warn } from "../../scenario/setup.ts";
import { NEEDED, readWritten } from "../../written/read.ts";
import { type Fields, fieldsOf, isFields } from "../../written/shape.ts";
import { isRemarkName } from "../../written/spare-fields.ts";
import { type Encounter, MOST_CREATURES, problemWith, SIDE_NAMES, type SideName } from "../fights/encounter.ts";
import { type Cast, castOf, type Entrant } from "../runs/entrant.ts";
import type { Bout } from "../runs/tasks.ts";
import { entrantOf } from "./creatures.ts";
import { BESIDE_FROM, ForecastFileSchema } from "./schema.ts";
import { InvalidForecast, type Shipped } from "./shipped.ts";

const MOST_HOLDINGS = 100;

export interface ForecastFile extends Bout {
  readonly name: string;
  readonly fights: number;
  readonly cast: Cast;
  /** One of each of the foes. */
  readonly monsters: readonly Entrant[];
}

const sizeOf = (value: unknown): number => Object.keys(Object(value) as object).length;

function withoutRemarks(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !isRemarkName(name)));
}

/** A side may be a list of the compendia's names, or of creatures that each have a `name`. */
function byName(side: SideName, given: unknown): unknown {
  if (!Array.isArray(given)) return given;
  const entries = new Map<string, unknown>();
  for (const [index, entry] of (given as unknown[]).entries()) {
    const { name, ...fields } = typeof entry === "string" ? { name: entry } : fieldsOf(entry);
    if (typeof name !== "string" || !name)
      throw new InvalidForecast(`${side}.${index}: it should be a name, or an object with a "name"`);
    const earlier = entries.get(name) ?? 0;
    if (typeof entry === "string" && typeof earlier === "number") entries.set(name, earlier + 1);
    else if (entries.has(name))
      throw new InvalidForecast(`${side}.${index}: "${name}" is there already; give it a "count"`);
    else entries.set(name, fields);
  }
  return Object.fromEntries(entries);
}

function withPlainSides(file: Fields): Fields {
  const plain = (side: SideName): unknown => {
    const entries = byName(side, file[side]);
    if (!isFields(entries)) return entries;
    const each = Object.entries(entries).map(([name, entry]) => [
      name,
      isFields(entry) ? withoutRemarks(entry) : entry,
    ]);
    return Object.fromEntries(each);
  };
  return {
    ...file,
    ...Object.fromEntries(SIDE_NAMES.filter((side) => side in file).map((side) => [side, plain(side)])),
  };
}

/** It only counts, so that a file past a limit is refused before anything is read. */
function excess(input: Fields): string | undefined {
  const entries = SIDE_NAMES.flatMap((side) =>
    Object.entries(fieldsOf(input[side])).map(([name, entry]) => ({ path: `${side}.${name}`, entry })),
  );
  const counts = entries.map(({ entry }) => (isFields(entry) ? entry["count"] : entry));
  const creatures = counts.reduce<number>(
    (sum, count) => sum + (typeof count === "number" && count > 1 ? count : 1),
    0,
  );
  if (creatures > MOST_CREATURES)
    return `party and foes have ${grouped(creatures)} creatures, and the limit is ${MOST_CREATURES}`;
  for (const { path, entry } of entries) {
    const { spells, items, exact } = fieldsOf(entry);
    const held = sizeOf(spells) + sizeOf(items) + sizeOf(fieldsOf(exact)["items"]);
    if (held > MOST_HOLDINGS) return `${path} has ${grouped(held)} spells and items, and the limit is ${MOST_HOLDINGS}`;
    const fault = excessIn({ creatures: { entry } });
    if (fault) return `${path}: ${fault}`;
  }
  return undefined;
}

/** A field that `from` or `exact` would override is refused, since it would be ignored. */
function overridden(side: SideName, entries: Fields): string | undefined {
  for (const [name, entry] of Object.entries(entries)) {
    const fields = Object.entries(fieldsOf(entry));
    const [stray] =
      fieldsOf(entry)["from"] === undefined ? [] : (fields.find(([key]) => !BESIDE_FROM.includes(key)) ?? []);
    if (stray)
      return `${side}.${name}.${stray} cannot stand beside "from", which takes only ${BESIDE_FROM.slice(1).join(", ")}`;
    const sketch = Object.fromEntries(fields.filter(([key]) => !["count", "morale", "spells", "items"].includes(key)));
    const fault = besideExact({ [name]: sketch }, side);
    if (fault) return fault;
  }
  return undefined;
}

function doubtsIn(side: SideName, entries: Fields, shipped: () => Shipped): string[] {
  const bare = Object.entries(entries).filter(
    ([name, entry]) =>
      isFields(entry) &&
      Object.keys(entry).every((key) => key !== "from" && BESIDE_FROM.includes(key)) &&
      shipped().actors.some((actor) => actor.name.toLowerCase() === name.toLowerCase()),
  );
  return [
    ...bare.map(([name]) => `${side}.${name} is an ordinary person; for the compendia's, add "from": "${name}"`),
    ...doubtfulNotes({ creatures: entries }).map((doubt) => doubt.replace(/^creatures/, side)),
  ];
}

function faultIn(encounter: Encounter, sides: Record<SideName, readonly Entrant[]>): string | undefined {
  const found = problemWith(encounter);
  if (!found || found.problem === "tooMany") return undefined;
  if (found.problem !== "formula")
    return `${found.side}: ${found.problem === "emptySide" ? "there is nobody on this side" : "nobody on this side is able to fight"}`;
  const name = sides[found.side][found.index]?.name ?? "";
  return `${found.side}.${name}.weapon: only Foundry can roll ${found.formula}, and a forecast needs plain dice`;
}

/** Throws `InvalidForecast`. The compendia are asked for only if the file may name something in them. */
export function readForecast(file: unknown, shipped: () => Shipped, warn: Warn): ForecastFile {
  if (!isFields(file)) throw new InvalidForecast('the top level should be an object, with "party" and "foes"');
  const stray = ["creatures", "sides"].find((name) => name in file);
  if (stray) throw new InvalidForecast(`${stray}: a forecast has two sides, "party" and "foes", at its top level`);
  const input = withPlainSides(file);
  const tooMuch = excess(input);
  if (tooMuch) throw new InvalidForecast(tooMuch);
  const given = { party: fieldsOf(input["party"]), foes: fieldsOf(input["foes"]) };
  const written = readWritten(ForecastFileSchema, withoutRemarks(input), {
    ...scenarioDefaults({ creatures: { ...given.party, ...given.foes } }),
    "": () => ({ party: NEEDED, foes: NEEDED }),
  });
  if (!written.ok) throw new InvalidForecast(written.cause);
  const { name, seed, fights, distance, spending, morale } = written.value;
  const rules = rulesOf(written.value.rules);
  const kindsOf = (side: SideName): Entrant[][] => {
    const fault = overridden(side, given[side]);
    if (fault) throw new InvalidForecast(fault);
    return Object.entries(written.value[side]).map(([title, creature]) =>
      Array<Entrant>(creature.count).fill(entrantOf({ rules, shipped }, title, creature, `${side}.${title}`)),
    );
  };
  const [party, kinds] = [kindsOf("party").flat(), kindsOf("foes")];
  const sides = { party, foes: kinds.flat() };
  const [ours = [], theirs = []] = SIDE_NAMES.map((side) => sides[side].map(({ creature }) => creature));
  const encounter: Encounter = { rules, morale, distance, spending, party: ours, foes: theirs };
  const fault = faultIn(encounter, sides);
  if (fault) throw new InvalidForecast(fault);
  for (const doubt of [...written.ignored, ...SIDE_NAMES.flatMap((side) => doubtsIn(side, given[side], shipped))])
    warn(doubt);
  return { name, seed, fights, encounter, cast: castOf(sides), monsters: kinds.flatMap((kind) => kind.slice(0, 1)) };
}
