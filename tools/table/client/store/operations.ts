import {
  applyChanges,
  asData,
  type Data,
  deepClone,
  difference,
  expandObject,
  flattenObject,
  isEmpty,
  messageOf,
  randomID,
} from "../../common/data.ts";
import { EMBEDDED, type Write } from "../../common/protocol.ts";
import type { Collection } from "../core/collection.ts";
import { Hooks } from "../core/hooks.ts";
import { generation, isBroken, session } from "../core/session.ts";
import { unsupported } from "../core/strict.ts";
import { ValidationError } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { notifyPlainly } from "../html/dom.ts";
import { worldCollections } from "./collections.ts";
import { send } from "./connection.ts";
import { type Document, type Operation, pathTo } from "./document.ts";
import { documentClass } from "./document-config.ts";
import { compendia } from "./pack.ts";
import { participants } from "./participants.ts";

/** The documents of a type under a parent, in a pack, or in the world. */
export function siblings(type: string, parent: Document | null, pack: string | null): Collection<Document> {
  if (parent) return parent.$childrenOf(type);
  return (
    (pack === null ? worldCollections.get(type) : compendia.packs?.get(pack)?.$documents) ??
    unsupported(`collection of ${type}`)
  );
}

function begin(
  action: Write["action"],
  type: string,
  { parent = null, pack = parent?.pack ?? null, ...options }: Operation,
): Write {
  return { action, type, parent: pathTo(parent), pack, data: [], options };
}

async function finish(write: Write): Promise<Document[]> {
  if (write.data.length === 0) return [];
  try {
    return await send(write);
  } catch (error) {
    notifyPlainly("error", messageOf(error));
    throw error;
  }
}

/** Invalid data is reported and skipped, not thrown: the caller has to look at the result. */
function unlessInvalid<Result>(type: string, build: () => Result): Result | undefined {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    notifyPlainly("error", `${type} validation error: ${error.message}`);
    console.error(`${type} validation error: ${error.message}`);
    return undefined;
  }
}

function withChildIds(type: string, source: Data): Data {
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    const children = source[field];
    if (Array.isArray(children))
      source[field] = children
        .map(asData)
        .map((child) => withChildIds(childType, { ...child, _id: child["_id"] ?? randomID() }));
  }
  return source;
}

export async function createDocuments(
  type: string,
  list: (Data | Document)[],
  operation: Operation,
): Promise<Document[]> {
  const write = begin("create", type, operation);
  const { options } = write;
  const Class = documentClass(type);
  for (const given of list) {
    const data = withChildIds(type, expandObject(given instanceof Class ? given.toObject() : given));
    if (options["keepId"] !== true) delete data["_id"];
    const document = unlessInvalid(type, () => new Class(data, { parent: operation.parent ?? null, pack: write.pack }));
    if (!document || (await document._preCreate(data, options, participants.value.current())) === false) continue;
    if (!Hooks.call(`preCreate${type}`, document, data, options, session().userId)) continue;
    const source = document.toObject();
    write.data.push({ ...source, _id: source["_id"] ?? randomID() });
  }
  return finish(write);
}

function checkKeys(document: Document, changes: Data): void {
  if (generation() === 14 && Object.keys(flattenObject(changes)).some((path) => /(^|\.)[-=]=/.test(path)))
    unsupported('"-=" or "==" key');
  for (const field of Object.values(EMBEDDED[document.documentName] ?? {}))
    if (field in changes) unsupported(`update of "${field}" through their parent`);
}

/** What an update would really change, once it is merged, cleaned and validated. */
function effectOf(document: Document, changes: Data, options: Data): Data {
  const before = document.$ownSource();
  const merged =
    options["recursive"] === false
      ? { ...before, ...changes }
      : applyChanges(deepClone(before), changes, isBroken("mergeArrays"));
  const after = document.$clean(merged);
  const changed = difference(before, after);
  if (options["diff"] !== false) return changed;
  const asked = Object.entries(after).filter(([key]) => key in changes && key !== "_id");
  return overlayDeletions(Object.fromEntries(asked), changed);
}

function overlayDeletions(whole: Data, changed: Data): Data {
  for (const [key, value] of Object.entries(changed)) {
    if (key.startsWith("-=")) whole[key] = null;
    else overlayDeletions(asData(whole[key]), asData(value));
  }
  return whole;
}

export async function updateDocuments(type: string, updates: Data[], operation: Operation): Promise<Document[]> {
  const { $deleting, ...given } = operation;
  const write = begin("update", type, given);
  const { options } = write;
  for (const update of updates) {
    const document = siblings(type, operation.parent ?? null, write.pack).$need(update["_id"]);
    const changes = expandObject(update);
    if (!$deleting) checkKeys(document, changes);
    if (document.$system instanceof TypeDataModel && "system" in changes)
      changes["system"] = (document.$system.constructor as typeof TypeDataModel).$migrate(asData(changes["system"]));
    if ((await document._preUpdate(changes, options, participants.value.current())) === false) continue;
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, session().userId)) continue;
    const changed = unlessInvalid(type, () => effectOf(document, changes, options));
    if (!changed || !(await document.$beforeSend(changed, write)) || isEmpty(changed)) continue;
    write.data.push({ ...changed, _id: document.id });
  }
  write.options = Object.fromEntries(Object.entries(options).filter(([key]) => !key.startsWith("$")));
  return finish(write);
}

export async function deleteDocuments(type: string, ids: string[], operation: Operation): Promise<Document[]> {
  const write = begin("delete", type, operation);
  const documents = siblings(type, operation.parent ?? null, write.pack);
  for (const id of write.options["deleteAll"] === true ? documents.map((document) => document.id) : ids)
    if (Hooks.call(`preDelete${type}`, documents.$need(id), write.options, session().userId))
      write.data.push({ _id: id });
  return finish(write);
}
