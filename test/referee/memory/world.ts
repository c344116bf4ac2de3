/** A world held in memory: what Foundry's server would store. */
import type { Progress } from "../../../src/engine/progress-schema.ts";
import { type Field, OPEN_FIELD } from "../../../src/engine/situation.ts";
import type { Place } from "../../../src/engine/values.ts";
import { SeededDice } from "../../../src/forecast/seeded-dice.ts";
import type { Card } from "../../../src/referee/card.ts";
import type { Customs, Notice } from "../../../src/referee/host.ts";
import { identityFrom } from "../../../src/referee/knowledge.ts";
import type { Request } from "../../../src/referee/request.ts";
import type { Reader } from "../../../src/referee/shown.ts";
import type { Story } from "../../../src/referee/story.ts";
import type { Almanac } from "../../../src/rules/model/almanac.ts";
import type { Creature } from "../../../src/rules/model/creature.ts";
import type { Rules } from "../../../src/rules/model/declared.ts";
import type { Haunt } from "../../../src/rules/model/expedition.ts";
import type { ActorSheet } from "../../../src/rules/sheets/actors.ts";
import type { PartyData } from "../../../src/rules/sheets/party.ts";

export const GM = "gm";

/** A sheet. Its creature's place, engagements and initiative are a figure's and a row's. */
export interface Body {
  creature: Creature;
  readonly owner: string | null;
  readonly alias: string | null;
  /** It outlives its tokens, and they all share it. */
  readonly isLinked: boolean;
  /** For a character or a party that deals read: its sheet as first given, and each item as a document. */
  sheet?: ActorSheet;
  party?: PartyData;
  story?: Story;
  records?: Map<string, object>;
}

/** A token, or with no place a body that stands for itself. */
export interface Figure {
  readonly body: string;
  at: Place | null;
  engaging: readonly string[];
  hidden: boolean;
}

export const UNROLLED = { initiative: null, initiativeRoll: null, initiativeLot: null, moraleHeld: 0 };
export type Row = Pick<Creature, keyof typeof UNROLLED>;

export interface Combat {
  readonly id: string;
  round: number;
  turn: number;
  readonly rows: Map<string, Row>;
  progress: Progress | null;
}

export interface Post {
  author: string;
  whisper: readonly string[];
  blind: boolean;
  request: Request | null;
  /** The card as it is stored, and as it reads. */
  text?: string;
  card?: Card | null;
  isEdited?: boolean;
}

export class MemoryWorld {
  readonly bodies = new Map<string, Body>();
  readonly figures = new Map<string, Figure>();
  readonly posts = new Map<string, Post>();
  /** By card, the order in which they came into anyone's story. */
  readonly dates = new Map<string, number>();
  /** By UUID, the items that nobody owns. */
  readonly wares = new Map<string, object>();
  combat: Combat | null = null;
  field: Field = OPEN_FIELD;
  /** The world's own clock, and the rules' record of it. */
  time = 0;
  almanac: Almanac | null = null;
  haunt: Haunt | null = null;
  customs: Customs = { applyOutcomes: "atOnce", followUpDice: "referee" };
  showsNumbers = false;

  /** The host whose referee is on duty, and how many more writes it makes before it drops. */
  onDuty: object | null = null;
  writesLeft = Infinity;
  /** Called before a creature's numbers are written. False vetoes them, as a module can. */
  mayWrite: (id: string) => boolean = () => true;
  roundTrips = 0;
  /** The hit points that have met their maximum since the books were last checked. */
  readonly topped = new Set<string>();
  readonly notices: Notice[] = [];
  readonly errors: unknown[] = [];

  /** By purpose, the faces to be thrown before any are left to chance. */
  readonly loaded = new Map<string, number[]>();
  readonly chance: SeededDice;
  #made = 0;

  constructor(
    public rules: Rules,
    readonly players: readonly string[],
    seed = 1,
  ) {
    this.chance = new SeededDice(seed);
  }

  newId(kind: string) {
    return `${kind}${++this.#made}`;
  }

  bodyOf(id: string) {
    return this.bodies.get(this.figures.get(id)?.body ?? "");
  }

  get users(): Reader[] {
    return [GM, ...this.players].map((id) => ({
      id,
      isGM: id === GM,
      seesAllNumbers: this.showsNumbers,
      owns: (creature) => id === GM || this.bodyOf(creature)?.owner === id,
    }));
  }

  /** Highest initiative first. A row whose token has gone is blank. */
  get order() {
    const rank = ({ initiative, initiativeLot }: Row) => (initiative ?? -99) + (initiativeLot ?? 0) / 1e9;
    return [...(this.combat?.rows ?? [])]
      .sort(([, a], [, b]) => rank(b) - rank(a))
      .map(([id]) => (this.figures.has(id) ? id : ""));
  }

  creature(id: string): Creature | null {
    const [figure, body] = [this.figures.get(id), this.bodyOf(id)];
    if (!figure || !body) return null;
    const engagedBy = [...this.figures].flatMap(([other, { engaging }]) => (engaging.includes(id) ? other : []));
    const row = this.combat?.rows.get(id) ?? UNROLLED;
    return { ...body.creature, ...row, id, at: figure.at, engaging: figure.engaging, engagedBy };
  }

  identity(id: string) {
    const [figure, body] = [this.figures.get(id), this.bodyOf(id)];
    if (!figure || !body) return null;
    const isPlayers = body.owner !== null;
    const appearance = { name: `The ${id}`, img: "", isPlayers, isFriendlyCharacter: isPlayers, alias: body.alias };
    const identity = identityFrom({ ...appearance, isTokenHidden: figure.hidden, isRowHidden: false }, "Something");
    return { ...identity, ...(body.isLinked && { actor: figure.body }) };
  }
}
