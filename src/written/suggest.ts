import { distance } from "fastest-levenshtein";
import { coreOf, formsOf, type Shape } from "./shape.ts";

const LONGEST_NAME = 40;

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** The name that a slip of the keys, or of case, could have turned into this one. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  if (typed.length > LONGEST_NAME) return undefined;
  const slips = typed.length > 3 ? 2 : 1;
  return names
    .map((name) => ({ name, apart: distance(plain(typed), plain(name)) }))
    .filter(({ name, apart }) => apart <= slips && apart * 2 <= name.length)
    .sort((a, b) => a.apart - b.apart)[0]?.name;
}

/** The end of a complaint. Blank if no name is near. */
export function didYouMean(near: string | undefined): string {
  return near ? `; did you mean "${near}"?` : "";
}

interface Place {
  readonly shape: Shape;
  readonly path: string;
}

const within = (path: string, key: string): string => (path ? `${path}.${key}` : key);

/** Every field at or below a place, the nearest first, with the path of the object that has it. */
function fieldsBelow(start: Place): { name: string; path: string }[] {
  const fields = [];
  const queue = [start];
  for (const { shape, path } of queue) {
    for (const { entries = {}, item, value } of formsOf(coreOf(shape))) {
      if (item) queue.push({ shape: item, path: within(path, "N") });
      if (value) queue.push({ shape: value, path: within(path, "NAME") });
      for (const [name, entry] of Object.entries(entries)) {
        fields.push({ name, path });
        queue.push({ shape: entry, path: within(path, name) });
      }
    }
  }
  return fields;
}

const namesIn = new WeakMap<Shape, ReadonlySet<string>>();

/** At any depth. */
export function fieldNamesIn(shape: Shape): ReadonlySet<string> {
  const names = namesIn.get(shape) ?? new Set(fieldsBelow({ shape, path: "" }).map(({ name }) => name));
  namesIn.set(shape, names);
  return names;
}

/** What to say of a field that an object does not have: the name that was meant, or where it belongs. */
export function adviceOn(typed: string, here: Place, root: Shape): string {
  const names = [...new Set(formsOf(coreOf(here.shape)).flatMap(({ entries = {} }) => Object.keys(entries)))];
  const near = nearestName(typed, names);
  const below = fieldsBelow(here);
  const isBelow = below.some(({ name }) => name === typed);
  if (near !== undefined && (!isBelow || plain(near) === plain(typed))) return `did you mean "${near}"?`;
  const anywhere = [...below, ...fieldsBelow({ shape: root, path: "" })];
  const meant = nearestName(
    typed,
    anywhere.map(({ name }) => name),
  );
  const home = anywhere.find(({ name }) => name === meant);
  if (!home) return `the fields here are ${names.join(", ")}`;
  return `"${home.name}" belongs ${home.path ? `in ${home.path}` : "at the top level"}`;
}
