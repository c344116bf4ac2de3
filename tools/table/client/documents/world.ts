import { asText, type Data, deepClone } from "../../common/data.ts";
import { ROOT_TYPES, type Write } from "../../common/protocol.ts";
import { applyWrite, shelfOf } from "../../common/world.ts";
import { Collection } from "../core/collection.ts";
import { Hooks } from "../core/hooks.ts";
import { online, session } from "../core/session.ts";
import { attempt } from "../html/dom.ts";
import { watchers } from "../store/changes.ts";
import { collection, loading, worldCollections } from "../store/collections.ts";
import { send } from "../store/connection.ts";
import { type Document, emptyCollection } from "../store/document.ts";
import { DocumentCollection } from "../store/document-collection.ts";
import { siblings } from "../store/operations.ts";
import { compendia, Pack, type PackViewClass } from "../store/pack.ts";
import { announceSetting } from "../store/settings.ts";
import { documentAt } from "../store/uuid.ts";
import { Combat, viewedCombat } from "./combat.ts";
import { Scene, viewed } from "./scene.ts";
import { activeGM, currentUser, User } from "./user.ts";

const EXTRAS: Record<string, Record<string, () => unknown>> = {
  User: { activeGM },
  Scene: { active: () => collection(Scene).find((scene) => scene.active), viewed: () => viewed.scene },
  Combat: { viewed: viewedCombat },
};

/** One document that fails to prepare must not keep the rest from loading. */
function prepare(documents: Iterable<Document>): void {
  for (const document of documents) {
    attempt(() => {
      document.prepareData();
    });
  }
}

export function buildWorld(PackView: PackViewClass): void {
  const { world, manifest } = session();
  const worldPacks = world.Compendium.map(
    ({ name, label, type }) =>
      new Pack("world", { name: asText(name), label: asText(label), type: asText(type) }, PackView),
  );
  const packs = [...(manifest.packs ?? []).map((pack) => new Pack("system", pack, PackView)), ...worldPacks];
  compendia.packs = new Collection(packs.map((pack) => [pack.collection, pack]));
  const read = ROOT_TYPES.flatMap((type) => {
    const documents = emptyCollection(type, null, null);
    for (const [name, get] of Object.entries(EXTRAS[type] ?? {})) Object.defineProperty(documents, name, { get });
    worldCollections.set(type, documents);
    return documents.$read(world[type]);
  });
  prepare(read);
  loading.isDone = true;
}

/** Reads again the least that a write can have changed: one of a scene's tokens or walls, or else a whole document. */
function reread({ type, parent, pack, data }: Write): void {
  const above = parent[0]?.type === "Scene" ? parent.slice(0, 1) : [];
  const step = parent[above.length];
  const place = { type: step?.type ?? type, parent: above, pack };
  const ids = step ? [step.id] : data.map((entry) => entry["_id"]);
  const holder = documentAt(above, pack);
  if (above.length > 0 && !holder) return;
  const documents = siblings(place.type, holder, pack);
  if (documents instanceof DocumentCollection) prepare(documents.$read(shelfOf(session().world, place).all(), ids));
  if (place.type !== "Actor" || pack !== null) return;
  for (const scene of collection(Scene))
    for (const token of scene.tokens) if (token.$synthetic && ids.includes(token.actorId)) token.$buildActor();
}

/**
 * When the order changes, the same combatant stays current. Every client works that out at once, and the one that
 * changed the order (or the active GM, for a player) stores it, ahead of anything that it writes next.
 */
function keepTurn(combat: Combat, currentId: string, userId: string, isOwn: boolean): void {
  const found = combat.turns.findIndex(({ id }) => id === currentId);
  const turn = found >= 0 ? found : Math.max(0, Math.min(combat.turn ?? 0, combat.turns.length - 1));
  if (turn === combat.turn) return;
  combat.turn = combat.$ownSource()["turn"] = turn;
  const writer = collection(User).$need(userId);
  if (writer.isGM ? !isOwn : !currentUser().isActiveGM) return;
  const data = [{ _id: combat.id, turn }];
  attempt(() =>
    send({ action: "update", type: "Combat", parent: [], pack: null, data, options: { turnEvents: false } }),
  );
}

function announce(write: Write, document: Document, changes: Data, userId: string): void {
  const { action, type, options } = write;
  for (const watcher of watchers) {
    attempt(() => {
      watcher({ action, document, changes });
    });
  }
  if (type === "Setting") {
    attempt(() => {
      announceSetting(asText(document._source["key"]));
    });
  }
  Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [changes] : []), options, userId);
  const movement = write.movements?.[document.id];
  if (movement) Hooks.callAll("moveToken", document, movement, options, collection(User).get(userId));
}

/** Applies a write that the server has accepted, and gives the documents that it touched. */
export function receive(write: Write, userId: string, isOwn: boolean): Document[] {
  const find = (entry: Data): Document | null =>
    documentAt([...write.parent, { type: write.type, id: asText(entry["_id"]) }], write.pack);
  const doomed = write.action === "delete" ? write.data.map(find) : undefined;
  const parent = documentAt(write.parent, write.pack);
  const currentId = parent instanceof Combat && parent.started ? parent.combatant?.id : undefined;

  applyWrite(session().world, write);
  if (write.type === "Compendium") return [];
  reread(write);
  if (parent instanceof Combat && currentId) keepTurn(parent, currentId, userId, isOwn);

  return write.data.flatMap((entry, index) => {
    const document = doomed ? doomed[index] : find(entry);
    if (document) announce(write, document, deepClone(entry), userId);
    return document ? [document] : [];
  });
}

export function setPresence(userId: string, active: boolean): void {
  if (active) online.add(userId);
  else online.delete(userId);
  Hooks.callAll("userConnected", collection(User).get(userId), active);
}
