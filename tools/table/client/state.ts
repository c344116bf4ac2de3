import type { Data } from "../common/data.ts";
import type { Breakage, Generation, RootType, Welcome, Write } from "../common/protocol.ts";
import type { Actor, ActiveEffect, Item } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Collection } from "./documents/collection.ts";
import type { Combat, Combatant } from "./documents/combat.ts";
import type { Document } from "./documents/document.ts";
import type { Macro, User } from "./documents/user.ts";
import type { Pack } from "./documents/pack.ts";
import type { Scene } from "./documents/scene.ts";
import type { TokenDocument } from "./documents/token.ts";
import type { Token } from "./canvas/token.ts";

interface Documents {
  Actor: Actor;
  ActiveEffect: ActiveEffect;
  Item: Item;
  ChatMessage: ChatMessage;
  Combat: Combat;
  Combatant: Combatant;
  Macro: Macro;
  Scene: Scene;
  Token: TokenDocument;
  User: User;
}
export type DocumentOf<Type extends string> = Type extends keyof Documents ? Documents[Type] : Document;

export interface Change {
  action: Write["action"];
  document: Document;
  changes: Data;
}

/** What this page knows. The modules meet here, so that documents and screens need not import each other. */
export const table = {
  welcome: undefined as Welcome | undefined,
  collections: new Map<string, Collection<Document>>(),
  packs: undefined as Collection<Pack> | undefined,
  online: new Set<string>(),
  viewedScene: undefined as Scene | undefined,
  viewedLevelId: "",
  /** Whether the world's documents have all been read. */
  isLoaded: false,
  /** Set by the canvas. */
  viewScene: undefined as ((scene: Scene) => void) | undefined,
  placeables: new Map<string, Token>(),
  targets: new Set<Token>(),
  /** Screens that redraw after a document changes. */
  watchers: new Set<(change: Change) => void>(),
};

export function session(): Welcome {
  if (!table.welcome) throw new Error("The page has not joined the table.");
  return table.welcome;
}

export const generation = (): Generation => session().generation;
export const isBroken = (assumption: Breakage): boolean => session().broken.includes(assumption);

export function collection<Type extends RootType>(type: Type): Collection<DocumentOf<Type>> {
  const found = table.collections.get(type);
  if (!found) throw new Error(`The world's ${type} documents do not exist before the setup hook.`);
  return found as Collection<DocumentOf<Type>>;
}

export function currentUser(): User {
  return collection("User").$need(session().userId);
}
