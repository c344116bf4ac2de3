import Handlebars from "handlebars";
import { CORE_VERSIONS } from "../common/protocol.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { loadTemplates, renderTemplate } from "./apps/templates.ts";
import { canvas } from "./canvas/board.ts";
import { Graphics } from "./canvas/graphics.ts";
import { CONFIG, CONST, initiative } from "./core/config.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n } from "./core/i18n.ts";
import { generation, session } from "./core/session.ts";
import { strict } from "./core/strict.ts";
import { utils } from "./core/utils.ts";
import {
  ArrayField,
  BooleanField,
  nullPolicy,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "./data/fields.ts";
import { TypeDataModel } from "./data/model.ts";
import { Roll } from "./dice/roll.ts";
import { modeKey, modeName } from "./dice/roll-modes.ts";
import { Die, FateDie, NumericTerm, OperatorTerm } from "./dice/terms.ts";
import { ActiveEffect, Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant, viewedCombat } from "./documents/combat.ts";
import {
  Adventure,
  Folder,
  JournalEntry,
  JournalEntryPage,
  RollTable,
  Setting,
  TableResult,
} from "./documents/library.ts";
import { AmbientLightDocument } from "./documents/light.ts";
import { Macro } from "./documents/macro.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { currentUser, User } from "./documents/user.ts";
import { WallDocument } from "./documents/wall.ts";
import { notifications } from "./html/dom.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./sheets/sheets.ts";
import { collectionOfType } from "./store/collections.ts";
import { documentConfigs } from "./store/document-config.ts";
import { compendia } from "./store/pack.ts";
import { settings } from "./store/settings.ts";
import { DocumentSheetConfig } from "./store/sheet-registry.ts";
import { registerTime, time } from "./store/time.ts";
import { fromUuid, fromUuidSync } from "./store/uuid.ts";
import { chat } from "./ui/chat.ts";
import { sidebar } from "./ui/sidebar.ts";
import { tracker, uiClasses } from "./ui/tracker.ts";

const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  Adventure,
  AmbientLightDocument,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
  WallDocument,
};
const COLLECTIONS = {
  users: "User",
  actors: "Actor",
  items: "Item",
  scenes: "Scene",
  messages: "ChatMessage",
  combats: "Combat",
  macros: "Macro",
  tables: "RollTable",
  journal: "JournalEntry",
  folders: "Folder",
} as const;

/** Makes every plain object in a namespace strict. */
function namespace(name: string, members: object): object {
  for (const [key, value] of Object.entries(members) as [string, object][])
    if (Object.getPrototypeOf(value) === Object.prototype) namespace(`${name}.${key}`, value);
  return strict(name, members);
}

function buildGame(): { ready: boolean } {
  const { id, version, title } = session().manifest;
  const game = {
    ready: false,
    release: strict("game.release", { generation: generation() }),
    version: CORE_VERSIONS[generation()],
    system: strict("game.system", { id, version, title }, ["api"]),
    world: strict("game.world", { id: "practice-table" }),
    modules: strict("game.modules", { get: (): undefined => undefined, filter: (): never[] => [] }),
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    settings,
    time,
    i18n,
  };
  const getters = { user: currentUser, combat: viewedCombat, packs: () => compendia.packs };
  for (const [name, get] of Object.entries(getters)) Object.defineProperty(game, name, { get });
  for (const [name, type] of Object.entries(COLLECTIONS))
    Object.defineProperty(game, name, { get: () => collectionOfType(type) });
  return strict("game", game, ["dice3d"]);
}

function configureDocuments(): void {
  const extras: Record<string, object> = {
    Actor: { dataModels: {}, trackableAttributes: {} },
    Item: { dataModels: {} },
  };
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    const type = documentClass.documentName;
    const config = strict(`CONFIG.${type}`, { documentClass, ...extras[type] }, ["dataModels"]);
    if (type === "Combat")
      Object.defineProperty(config, "initiative", {
        get: () => initiative,
        set: (given: object) => Object.assign(initiative, given),
      });
    documentConfigs.set(type, config);
    Object.assign(CONFIG, { [type]: config });
  }
}

/** Puts the API where a system looks for it, and gives `game`. */
export function installGlobals(): { ready: boolean } {
  const game = buildGame();
  configureDocuments();
  nullPolicy.takesInitial = generation() === 14;
  settings.register("core", modeKey(), { scope: "client", type: String, default: modeName("public") });
  registerTime();
  settings.register("core", "skipDefeated", {
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    name: "Skip the defeated in the tracker",
  });
  const foundry = namespace("foundry", {
    utils,
    abstract: { TypeDataModel },
    data: { fields: { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } },
    dice: { Roll, terms: { Die, FateDie, NumericTerm, OperatorTerm } },
    documents: { ...DOCUMENT_CLASSES },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { FormDataExtended },
    },
  });
  const ui = strict("ui", { notifications, sidebar, chat });
  Object.defineProperty(ui, "combat", { get: () => tracker.value });
  Object.assign(CONFIG, { ui: strict("CONFIG.ui", uiClasses) });
  const PIXI = strict("PIXI", { Graphics });
  Object.assign(globalThis, DOCUMENT_CLASSES, {
    game,
    foundry,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Handlebars,
    PIXI,
    fromUuid,
    fromUuidSync,
  });
  return game;
}
