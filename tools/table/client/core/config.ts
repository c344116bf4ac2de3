import { OWNERSHIP } from "../../common/protocol.ts";
import { strict } from "./strict.ts";

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean;
  statuses?: string[];
}

export const initiative = { formula: null as string | null, decimals: 2 };

export const CONFIG = strict("CONFIG", {
  statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }] as StatusEffect[],
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  time: strict("CONFIG.time", { roundTime: 0 }),
  Dice: strict("CONFIG.Dice", { randomUniform: (): number => Math.random() }),
});

export const CONST = strict("CONST", {
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  GRID_DIAGONALS: {
    EQUIDISTANT: 0,
    EXACT: 1,
    APPROXIMATE: 2,
    RECTILINEAR: 3,
    ALTERNATING_1: 4,
    ALTERNATING_2: 5,
    ILLEGAL: 6,
  },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
});
