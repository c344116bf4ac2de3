import { has } from "../../engine/conditions.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { OPEN_FIELD } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { resolve } from "../../rules/game/resolve.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { maims } from "../../rules/packets/critical-table/rows.ts";
import type { SeededDice } from "../seeded-dice.ts";
import { isStanding, type SideName } from "./encounter.ts";

/** One creature's part in one fight. */
export interface Combatant {
  readonly id: Id;
  readonly side: SideName;
  /** As it is now. */
  creature: Creature;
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

/** The state of one fight, which changes only by what the engine resolves. */
export class Arena {
  readonly combatants: Combatant[] = [];
  readonly standing: Record<SideName, Combatant[]> = { party: [], foes: [] };
  readonly clock: { combat: string; round: number; combatants: readonly Id[]; begun: Id[] };
  attacks = 0;
  readonly #creatures = new Map<Id, Creature>();
  readonly #byId = new Map<Id, Combatant>();
  #actions = 0;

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
        side,
        creature,
        standing,
        foe: undefined,
        broke: false,
        maimed: false,
        weaponsLost: 0,
      };
      this.combatants.push(combatant);
      this.#byId.set(id, combatant);
      this.#creatures.set(id, creature);
      if (standing) this.standing[side].push(combatant);
    }
    this.clock = { combat: "forecast", round: 0, combatants: creatures.map(({ id }) => id), begun: [] };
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
  play(intent: Intent, actionId = String(++this.#actions)): Outcome | null {
    const situation = { actionId, creatures: this.#creatures, field: OPEN_FIELD, clock: this.clock };
    const outcome = resolve(this.rules, situation, intent, this.dice);
    if (outcome.status !== "resolved") return null;
    for (const creature of outcome.creatures.values()) this.#update(creature);
    this.watcher?.(intent, outcome.events);
    this.#note(outcome);
    return outcome;
  }

  #update(creature: Creature): void {
    this.#creatures.set(creature.id, creature);
    const combatant = this.#byId.get(creature.id);
    if (!combatant) return;
    const changed = creature.conditions !== combatant.creature.conditions;
    combatant.creature = creature;
    if (!changed || combatant.standing === isStanding(creature)) return;
    combatant.standing = !combatant.standing;
    combatant.broke ||= has(creature, "fled") || has(creature, "panicked");
    const side = this.standing[combatant.side];
    if (combatant.standing) side.push(combatant);
    else side.splice(side.indexOf(combatant), 1);
  }

  #note({ events }: Outcome): void {
    for (const event of events) {
      const { type } = event;
      if (type === "attackRolled") this.attacks++;
      else if (type === "offered" && event.intent.do === "morale") this.play(event.intent);
      else if (type === "broke" || type === "lostPlus" || type === "wounded") {
        const combatant = this.#byId.get(event.on);
        if (!combatant) continue;
        if (type !== "wounded") combatant.weaponsLost++;
        else combatant.maimed ||= maims(event.row);
      }
    }
  }
}
