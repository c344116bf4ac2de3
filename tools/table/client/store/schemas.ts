import { applyChanges, asData, asText, type Data, deepClone, isData, isId } from "../../common/data.ts";
import { generation, session } from "../core/session.ts";
import { ValidationError } from "../data/fields.ts";
import type { DataModels } from "../data/model.ts";

export const PORTRAIT = "icons/svg/mystery-man.svg";
export const ITEM_PICTURE = "icons/svg/item-bag.svg";
const FILED = { name: "", folder: null, sort: 0, ownership: { default: 0 } };

const LIGHT = { bright: 0, dim: 0, color: null, alpha: 0.5, animation: { type: null } };

const TOKEN_LOOK = {
  name: "",
  actorLink: false,
  width: 1,
  height: 1,
  rotation: 0,
  lockRotation: false,
  disposition: -1,
  displayName: 0,
  displayBars: 0,
  texture: { src: PORTRAIT },
  bar1: {},
  bar2: { attribute: null },
  light: LIGHT,
  sight: { enabled: false, range: 0 },
  appendNumber: false,
  flags: {},
};

/** Each type's own fields and their initial values. Any other key is dropped. */
const FIELDS: Record<string, Data> = {
  Actor: { ...FILED, type: "", img: PORTRAIT, system: {}, prototypeToken: TOKEN_LOOK },
  Item: { ...FILED, type: "", img: ITEM_PICTURE, system: {} },
  ActiveEffect: {
    name: "",
    type: "base",
    img: null,
    system: {},
    description: "",
    disabled: false,
    statuses: [],
    origin: null,
    sort: 0,
  },
  ChatMessage: {
    type: "base",
    system: {},
    author: null,
    timestamp: 0,
    style: 0,
    flavor: "",
    content: "",
    whisper: [],
    blind: false,
    rolls: [],
    sound: null,
    speaker: { scene: null, actor: null, token: null, alias: "" },
  },
  Combat: { type: "base", system: {}, scene: null, active: false, round: 0, turn: null, sort: 0 },
  Combatant: {
    type: "base",
    system: {},
    name: "",
    img: null,
    actorId: null,
    tokenId: null,
    sceneId: null,
    initiative: null,
    hidden: false,
    defeated: false,
  },
  Scene: {
    ...FILED,
    active: false,
    navigation: true,
    navName: "",
    width: 4000,
    height: 3000,
    padding: 0.25,
    tokenVision: true,
    environment: { darknessLevel: 0, globalLight: { enabled: false, darkness: { min: 0, max: 1 } } },
    grid: { type: 1, size: 100, distance: 5, units: "ft" },
    background: { src: null },
    backgroundColor: "#999999",
  },
  Token: { ...TOKEN_LOOK, actorId: null, delta: {}, x: 0, y: 0, elevation: 0, hidden: false, sort: 0 },
  Wall: { c: [0, 0, 0, 0], move: 20, sight: 20, light: 20, door: 0, ds: 0 },
  AmbientLight: { x: 0, y: 0, elevation: 0, hidden: false, config: LIGHT },
  Macro: { ...FILED, type: "chat", author: null, img: "icons/svg/dice-target.svg", scope: "global", command: "" },
  RollTable: {
    ...FILED,
    img: "icons/svg/d20-grey.svg",
    description: "",
    formula: "",
    replacement: true,
    displayRoll: true,
  },
  TableResult: {
    type: "text",
    name: "",
    img: null,
    description: "",
    documentUuid: null,
    range: [],
    weight: 1,
    drawn: false,
  },
  JournalEntry: FILED,
  JournalEntryPage: {
    name: "",
    type: "text",
    title: { show: true, level: 1 },
    text: { format: 1, content: "" },
    sort: 0,
  },
  Folder: { name: "", type: "", folder: null, color: null, sorting: "a", sort: 0 },
  Adventure: {
    name: "",
    img: null,
    caption: "",
    description: "",
    sort: 0,
    actors: [],
    items: [],
    scenes: [],
    combats: [],
    journal: [],
    tables: [],
    macros: [],
    folders: [],
  },
  User: { name: "", role: 1, character: null, hotbar: {} },
  Setting: { key: "", value: "null" },
  Compendium: { name: "", label: "", type: "", locked: false },
};

const FIRST_LEVEL = "defaultLevel0000";
const V14_FIELDS: Record<string, Data> = {
  ActiveEffect: { showIcon: 1 },
  Scene: { levels: [{ _id: FIRST_LEVEL, name: "Level", elevation: { bottom: 0, top: 20 } }] },
  Token: { level: FIRST_LEVEL },
  Wall: { levels: [] },
  AmbientLight: { levels: [] },
};
const COMMON = {
  _id: null,
  flags: {},
  _stats: {
    createdTime: null,
    modifiedTime: null,
    lastModifiedBy: null,
    coreVersion: null,
    systemVersion: null,
    compendiumSource: null,
  },
};
const NAMED = ["Actor", "Item", "ActiveEffect", "Scene", "Macro", "RollTable", "JournalEntry", "Folder"];

function refuse(reason: string): never {
  throw new ValidationError(reason);
}

function cleanField(key: string, value: unknown, initial: unknown): unknown {
  if (value === undefined) return deepClone(initial);
  if (isData(initial)) return applyChanges(deepClone(initial), asData(value));
  if (Array.isArray(initial))
    return value instanceof Set
      ? [...value]
      : Array.isArray(value)
        ? deepClone(value)
        : refuse(`${key}: must be an array`);
  if (typeof initial === "number")
    return Number.isFinite(Number(value)) ? Number(value) : refuse(`${key}: must be a number`);
  if (typeof initial === "boolean") return Boolean(value);
  if (typeof initial === "string") return asText(value).trim();
  // A field that names another document may be given the document itself.
  return typeof value === "object" && value !== null && "id" in value ? value.id : value;
}

function validate(type: string, source: Data): void {
  const { _id: id, name, img, type: subtype } = source;
  if (id !== null && !isId(id)) refuse("_id: must be 16 letters or digits");
  if (NAMED.includes(type) && name === "") refuse("name: may not be a blank string");
  if (asText(img) !== "" && !/\.(svg|png|jpe?g|webp|gif|avif)(\?.*)?$|^data:image\//i.test(asText(img)))
    refuse("img: does not have an image's extension");
  const declared = Object.hasOwn(session().manifest.documentTypes?.[type] ?? {}, asText(subtype));
  const plain = subtype === "base" && FIELDS[type]?.["type"] === "base";
  if ("system" in source && !declared && !plain) refuse(`type: "${asText(subtype)}" is not a type of ${type}`);
}

/** A document's own data, without its children, as it would be stored. Throws if it is invalid. */
export function cleanSource(type: string, data: Data, models: DataModels | undefined): Data {
  const fields = { ...COMMON, ...FIELDS[type], ...(generation() === 14 && V14_FIELDS[type]) };
  const source = Object.fromEntries(
    Object.entries(fields).map(([key, initial]) => [key, cleanField(key, data[key], initial)]),
  );
  validate(type, source);
  const Model = models?.[asText(source["type"])];
  if (Model) source["system"] = Model.schema.$clean(Model.$migrate(asData(source["system"])), "system");
  return source;
}
