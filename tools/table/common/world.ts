import { applyChanges, asData, asList, type Data, deepClone, isData } from "./data.ts";
import { EMBEDDED, OWNERSHIP, type Step, type World, type Write } from "./protocol.ts";

export const byId = (list: Data[], id: unknown): Data | undefined => list.find((entry) => entry["_id"] === id);

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = asData(source["ownership"]);
  const own = Number(ownership[userId] ?? OWNERSHIP.INHERIT);
  return own === OWNERSHIP.INHERIT ? Number(ownership["default"] ?? OWNERSHIP.NONE) : own;
}

export function worldPack(world: World, collection: string): Data | undefined {
  return world.Compendium.find((pack) => `world.${String(pack["name"])}` === collection);
}

function listAt(holder: Data, field: string): Data[] {
  if (!Array.isArray(holder[field])) holder[field] = [];
  return holder[field] as Data[];
}

function overlay(base: Data[], changed: Data[]): Data[] {
  const kept = base.map((entry) => byId(changed, entry["_id"]) ?? entry);
  const added = changed.filter((entry) => !byId(base, entry["_id"]));
  return [...kept, ...added].filter((entry) => entry["_tombstone"] !== true);
}

/** An unlinked token's actor: its base actor under the token's delta. */
export function syntheticSource(base: Data, token: Data): Data {
  const { items, effects, ...delta } = asData(token["delta"]);
  const changes = Object.entries(delta).filter(([key, value]) => value !== null && !key.startsWith("_"));
  return {
    ...applyChanges(deepClone({ ...base, items: [], effects: [] }), Object.fromEntries(changes)),
    items: overlay(asList(base["items"]), asList(items)),
    effects: overlay(asList(base["effects"]), asList(effects)),
  };
}

/** Some sibling documents, wherever they are stored. */
export interface Shelf {
  all(): Data[];
  /** The stored object, to be changed in place. */
  edit(id: unknown): Data | undefined;
  add(source: Data): void;
  remove(id: unknown): void;
}

function plainShelf(list: Data[]): Shelf {
  return {
    all: () => list,
    edit: (id) => byId(list, id),
    add: (source) => list.push(source),
    remove(id) {
      const index = list.findIndex((entry) => entry["_id"] === id);
      if (index >= 0) list.splice(index, 1);
    },
  };
}

/** A delta copies a base actor's item when it first changes, and leaves a tombstone for a deleted one. */
function deltaShelf(base: Data[], changed: Data[]): Shelf {
  const own = plainShelf(changed);
  const add = (source: Data): void => {
    own.remove(source["_id"]);
    own.add(source);
  };
  return {
    all: () => overlay(base, changed),
    add,
    edit(id) {
      const inherited = byId(base, id);
      if (inherited && !own.edit(id)) add(deepClone(inherited));
      return own.edit(id);
    },
    remove(id) {
      own.remove(id);
      if (byId(base, id)) add({ _id: id, _tombstone: true });
    },
  };
}

function tokenActorShelf(world: World, token: Data): Shelf {
  const base = byId(world.Actor, token["actorId"]);
  const refuse = (): never => {
    throw new Error("A token's actor can only be updated.");
  };
  if (!isData(token["delta"])) token["delta"] = {};
  return {
    all: () => (base ? [syntheticSource(base, token)] : []),
    edit: () => asData(token["delta"]),
    add: refuse,
    remove: refuse,
  };
}

function rootShelf(world: World, type: string, pack: string | null): Shelf {
  if (pack === null) {
    if (!Object.hasOwn(world, type)) throw new Error(`The world has no collection of ${type}.`);
    return plainShelf(world[type as keyof World]);
  }
  const stored = worldPack(world, pack);
  if (stored?.["type"] !== type) throw new Error(`${pack} is not a world compendium of ${type}.`);
  return plainShelf(listAt(stored, "documents"));
}

export function shelfOf(world: World, { type, parent, pack }: Pick<Write, "type" | "parent" | "pack">): Shelf {
  let shelf = rootShelf(world, parent[0]?.type ?? type, pack);
  let base: Data | undefined;
  parent.forEach((step: Step, depth) => {
    const holder = shelf.edit(step.id);
    if (!holder) throw new Error(`${step.type} "${step.id}" does not exist.`);
    const childType = parent[depth + 1]?.type ?? type;
    if (step.type === "Token" && childType === "Actor") {
      shelf = tokenActorShelf(world, holder);
      base = byId(world.Actor, holder["actorId"]);
      return;
    }
    const field = EMBEDDED[step.type]?.[childType];
    if (field === undefined) throw new Error(`A ${step.type} holds no ${childType}.`);
    shelf = base ? deltaShelf(asList(base[field]), listAt(holder, field)) : plainShelf(listAt(holder, field));
    base = undefined;
  });
  return shelf;
}

/** The server and every client run this on their own copy of the world, in the same order. */
export function applyWrite(world: World, write: Write): void {
  const shelf = shelfOf(world, write);
  for (const entry of write.data) {
    if (write.action === "create") shelf.add(deepClone(entry));
    else if (write.action === "delete") shelf.remove(entry["_id"]);
    else applyChanges(shelf.edit(entry["_id"]) ?? {}, entry);
  }
}
