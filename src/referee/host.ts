/** All that the referee needs of the program that it runs in. `test/referee/contract.ts` holds every host to it. */
import type { Change } from "../engine/changes.ts";
import type { Throw, Thrown } from "../engine/dice.ts";
import type { Progress } from "../engine/progress-schema.ts";
import type { Tracker } from "../engine/progress.ts";
import type { Situation } from "../engine/situation.ts";
import type { Id, Place } from "../engine/values.ts";
import type { Books } from "../rules/campaign/books.ts";
import type { Almanac } from "../rules/model/almanac.ts";
import type { Creature } from "../rules/model/creature.ts";
import type { Rules } from "../rules/model/declared.ts";
import type { Expedition } from "../rules/model/expedition.ts";
import type { Deal } from "../rules/model/intent.ts";
import type { Card, Names } from "./card.ts";
import type { Request, Waypoint } from "./request.ts";
import type { Reader, Readers } from "./shown.ts";
import type { Entry } from "./story.ts";

/** How the table is run. */
export interface Customs {
  readonly applyOutcomes: "atOnce" | "onClick";
  readonly followUpDice: "referee" | "players" | "everyone";
}

/** The world as it is now around some creatures. */
export interface View {
  readonly situation: Situation;
  /** The names of every creature and item whose id appears anywhere in `data`. */
  namesIn(data: unknown): Names;
}

/** A disengaging creature walks the path that it was dragged along, walls and all. */
export interface Walk {
  readonly by: Id;
  readonly to: Place;
  readonly waypoints: readonly Waypoint[];
}

export interface World {
  rules(): Rules;
  /** Takes in their scene, and the combat that is named or else the one that they are in. */
  look(named: readonly Id[], actionId?: string, combat?: string | null): View;
  /** One creature by itself; null if it has been deleted. */
  creature(id: Id): Creature | null;
  /** The same for all the creatures that share one sheet; null if it has been deleted. */
  bodyOf(id: Id): string | null;
  /** The creature that stands for a body now. */
  bearerOf(body: string): Id | null;
  /** Everyone in the world who has a condition or engages someone, in groups that one look takes in. */
  afflicted(): Id[][];
  /** The sheets, and the wares that the deal names, less any that the player who asks may not see. */
  books(deal: Deal, player?: string): Promise<Books>;
  /** Makes the changes, all creatures' at once. One that is refused, or whose creature has gone, stops no other's. */
  write(changes: readonly Change[], walk?: Walk): Promise<void>;
  /**
   * By body, makes these all of the card's entries in each character's story, dated and placed where `cast` stand.
   * It writes nothing for a monster, or where nothing has changed.
   */
  chronicle(card: string, pages: ReadonlyMap<string, readonly Entry[]>, cast: readonly Id[]): Promise<void>;
}

export interface CombatState {
  readonly id: string;
  readonly started: boolean;
  readonly tracker: Tracker;
  /** Null if what is stored cannot be read. */
  readonly progress: Progress | null;
  readonly withoutInitiative: readonly Id[];
  /** The first row that is not marked defeated. */
  readonly firstStanding: number;
}

export interface Combats {
  combatIds(): string[];
  combat(id: string): CombatState | null;
  /** Stores how far the rules have got, and moves the tracker if `to` says so. */
  saveProgress(id: string, progress: Progress, to?: { round?: number; turn: number }): Promise<void>;
}

export interface Timepiece {
  /** The world's own clock, in seconds. Anybody may move it, either way, and the host does for each round of a combat. */
  worldTime(): number;
  setWorldTime(time: number): Promise<void>;
  /** Null until one has been saved, or if it cannot be read. A situation's `time` is its `now`, or else the world's. */
  almanac(): Almanac | null;
  saveAlmanac(almanac: Almanac): Promise<void>;
  /** Every party with its members, and at least all the others whom time could change, on any scene or none. */
  timeBound(): { readonly company: readonly Id[]; readonly others: readonly Id[] };
  /** Its members are among that company. */
  expedition(): Promise<Expedition>;
}

export interface Message {
  readonly author: string;
  readonly whisper: readonly string[];
  readonly blind: boolean;
  readonly request: Request | null;
  /** Null unless a GM is its author, since nobody else can then have written it. */
  readonly card: Card | null;
  /** It holds something in a card's place, whether or not that is believed. */
  readonly isAnswered: boolean;
  readonly isUnedited: boolean;
}

export interface Delivery {
  /** User ids; empty for everyone. */
  readonly whisper: readonly string[];
  /** The card has come to a new state, of which modules and screen readers are told. */
  readonly settles: boolean;
}

export interface Chat {
  message(id: string): Message | null;
  /** Oldest first: at least every request with no card, every card still in hand, and the latest that have offers. */
  unfinished(): string[];
  /** Puts a card on a message, which is made if need be, and has a GM as its author from then on. */
  store(id: string, card: Card, delivery: Delivery): Promise<void>;
  remove(id: string): Promise<void>;
}

/** The dice of one action. */
export interface Cup {
  /** Null for a formula that cannot be rolled. */
  roll(request: Throw, watchers: Readers): Promise<Thrown | null>;
  /** Lets the dice thrown so far be seen to land. Says whether that took time, in which the world may have moved on. */
  show(): Promise<boolean>;
}

/** What the GM is told outside any card. */
export type Notice =
  | { readonly about: "roundWaits" | "progressUnreadable" | "lateWrite" | "clockBehind" | "dateSet" }
  /** The host asks, and gives the answer to `Referee.leap`. */
  | { readonly about: "leap"; readonly combat: string; readonly from: number; readonly to: number };

export interface Host extends World, Combats, Timepiece, Chat {
  customs(): Customs;
  users(): readonly Reader[];
  /** `message` is the one whose own rolls must land first. */
  cup(message?: string): Cup;
  /** Modules have a say. */
  mayEngage(by: Id, foe: Id): boolean;
  /** The same id for the same name, so that creating a thing twice cannot make two. An id is its own. With no name, a new one. */
  idFor(name?: string): string;
  /** Once this is false, whatever would write writes nothing and throws. */
  isOnDuty(): boolean;
  notify(notice: Notice): void;
  report(error: unknown): void;
}
