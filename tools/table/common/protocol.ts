import type { Data } from "./data.ts";

/** The world's collections, in the order in which a client must build them. */
export const ROOT_TYPES = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "RollTable",
  "Macro",
  "ChatMessage",
] as const;
export type RootType = (typeof ROOT_TYPES)[number];

/** A `Compendium` is a pack of the world's own: `{_id, name, label, type, locked, documents}`. */
export type World = Record<RootType | "Compendium", Data[]>;

/** For each type of document, the field that holds each type of child. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Wall: "walls", AmbientLight: "lights" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export const ADVENTURE_FIELDS = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  scenes: "Scene",
  combats: "Combat",
  journal: "JournalEntry",
  tables: "RollTable",
  macros: "Macro",
} as const;

export const USERS = {
  gm: { _id: "userGamemaster00", name: "Gamemaster", role: 4 },
  assistant: { _id: "userAssistant000", name: "Assistant", role: 3 },
  player1: { _id: "userPlayer100000", name: "Player 1", role: 1 },
  player2: { _id: "userPlayer200000", name: "Player 2", role: 1 },
  player3: { _id: "userPlayer300000", name: "Player 3", role: 1 },
  player4: { _id: "userPlayer400000", name: "Player 4", role: 1 },
} as const;
export type Seat = keyof typeof USERS;
export const isSeat = (name: string): name is Seat => Object.hasOwn(USERS, name);

export const ASSISTANT_ROLE = 3;
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

/** The setting that holds the world's time, in seconds. */
export const TIME_KEY = "core.time";

export type Generation = 13 | 14;
export const CORE_VERSIONS = { 13: "13.347", 14: "14.363" } as const;

/** Assumptions that the table can be told to get wrong, to show that a check of them can fail. */
export type Breakage =
  | "mergeArrays"
  | "dropFlavor"
  | "noLastModifiedBy"
  | "keepAuthor"
  | "awaitedVeto"
  | "ignoreMoveVeto"
  | "dropOptions"
  | "dropDelta"
  | "solidWalls"
  | "renamedContent"
  | "forgetTurns"
  | "silentClock"
  | "stillRounds";

export interface Step {
  type: string;
  id: string;
}

export interface Write {
  action: "create" | "update" | "delete";
  type: string;
  /** The way from the world, or the pack, down to the parent document. */
  parent: Step[];
  pack: string | null;
  /** Whole documents, changes or bare ids; each has its `_id`. */
  data: Data[];
  options: Data;
  /** The movement of each token that moves, by its id. */
  movements?: Data;
  /** The combatant whose turn it is. The order is the system's to decide, so only a client knows it. */
  turnOf?: string;
}

export interface PackManifest {
  name: string;
  label: string;
  path: string;
  type: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Data>;
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  packs?: PackManifest[];
}

export interface Welcome {
  kind: "welcome";
  userId: string;
  generation: Generation;
  broken: Breakage[];
  manifest: Manifest;
  world: World;
  indexes: Record<string, Data[]>;
  online: string[];
}

export type ServerMessage =
  | Welcome
  | { kind: "written"; write: Write; userId: string; request?: number }
  | { kind: "refused"; reason: string; request: number }
  | { kind: "presence"; userId: string; active: boolean };
