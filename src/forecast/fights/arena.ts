import { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { idsOf } from "../../engine/lists.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { playIn } from "../../engine/resolve.ts";
import { OPEN_FIELD } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { isBound } from "../../rules/combat/settle.ts";
import { BOOK } from "../../rules/game/resolve.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { maims } from "../../rules/packets/critical-table/rows.ts";
import type { SeededDice } from "../seeded-dice.ts";
import { isStanding, type SideName } from "./encounter.ts";
import { LastingDrafts } from "./lasting-drafts.ts";

/** One creature's part in one fight. */
export interface Combatant {
  readonly id: Id;
  /** In `combatants`. */
  readonly place: number;
  readonly side: SideName;
  /** As it is now: each action changes it in place. */
  readonly creature: Creature;
  standing: boolean;
  /** Whom it is attacking. */
  foe: Combatant | undefined;
  /** Its morale failed in this fight, or it was put to flight. */
  broke: boolean;
  maimed: boolean;
  /** Broken, or robbed of a plus. */
  weaponsLost: number;
}

/** Is shown each action that the rules allowed, in order. */
type Watcher = (intent: Intent, events: readonly GameEvent[]) => void;

type Played = Pick<Outcome, "result" | "events">;

const NOBODY = new Set<Id>();

/** The state of one fight, which changes only by what the engine resolves. */
export class Arena {
  readonly combatants: Combatant[] = [];
  readonly standing: Record<SideName, Combatant[]> = { party: [], foes: [] };
  readonly clock: { combat: string; round: number; combatants: readonly Id[]; begun: Id[] };
  attacks = 0;
  readonly #drafts = new LastingDrafts();
  readonly #byId = new Map<Id, Combatant>();
  #actions = 0;
  /** Once anyone has hold of another, the rules must look for who. */
  #bound: ReadonlySet<Id> | undefined = NOBODY;

  constructor(
    readonly rules: Rules,
    creatures: readonly Creature[],
    readonly dice: SeededDice,
    /** Which fight of the forecast this is. */
    readonly serial: number,
    private readonly watcher?: Watcher,
  ) {
    for (const creature of creatures) {
      const { id } = creature;
      const side = creature.profile.side === "party" ? "party" : "foes";
      const standing = isStanding(creature);
      const combatant: Combatant = {
        id,
        place: this.combatants.length,
        side,
        creature: this.#drafts.add(creature),
        standing,
        foe: undefined,
        broke: false,
        maimed: false,
        weaponsLost: 0,
      };
      this.combatants.push(combatant);
      this.#byId.set(id, combatant);
      if (isBound(BOOK, creature)) this.#bound = undefined;
      if (standing) this.standing[side].push(combatant);
    }
    this.clock = { combat: "forecast", round: 0, combatants: idsOf(creatures), begun: [] };
  }

  get isDecided(): boolean {
    return !this.standing.party.length || !this.standing.foes.length;
  }

  combatant(id: Id): Combatant | undefined {
    return this.#byId.get(id);
  }

  beginRound(): void {
    this.clock.round++;
    this.clock.begun = [];
  }

  /** Resolves an intent and applies it. Null if the rules refuse. */
  play(intent: Intent, actionId = String(++this.#actions)): Played | null {
    const drafts = this.#drafts;
    const situation = {
      actionId,
      creatures: drafts.creatures,
      bound: this.#bound,
      field: OPEN_FIELD,
      clock: this.clock,
    };
    const action = new Action(BOOK, this.rules, situation, this.dice, false, drafts);
    const result = playIn(BOOK, action, intent);
    if (typeof result !== "string") {
      drafts.discard();
      return null;
    }
    const { events } = action;
    drafts.keep(this.#review);
    this.watcher?.(intent, events);
    for (const event of events) this.#note(event);
    return { result, events };
  }

  readonly #review = (id: Id): void => {
    const combatant = this.#byId.get(id);
    if (!combatant) return;
    const { creature } = combatant;
    if (isBound(BOOK, creature)) this.#bound = undefined;
    if (combatant.standing === isStanding(creature)) return;
    combatant.standing = !combatant.standing;
    combatant.broke ||= has(creature, "fled") || has(creature, "panicked");
    const side = this.standing[combatant.side];
    if (combatant.standing) side.push(combatant);
    else side.splice(side.indexOf(combatant), 1);
  };

  #note(event: GameEvent): void {
    const { type } = event;
    if (type === "attackRolled") this.attacks++;
    else if (type === "offered" && event.intent.do === "morale") this.play(event.intent);
    else if (type === "broke" || type === "lostPlus" || type === "wounded") {
      const combatant = this.#byId.get(event.on);
      if (!combatant) return;
      if (type !== "wounded") combatant.weaponsLost++;
      else combatant.maimed ||= maims(event.row);
    }
  }
}
