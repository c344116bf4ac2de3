/** Traces each death in the party back to the blow or the power that began it. */
import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import type { Condition, DeathCause } from "../../rules/model/condition.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Member } from "./encounter.ts";
import type { Roll } from "./kit.ts";

type Cause = DeathCause | "petrified";

/** Stone counts as death, or a basilisk would seem harmless. */
export function isLost(creature: Creature): boolean {
  return has(creature, "dead") || has(creature, "petrified");
}

export interface Killer {
  /** The first of its kind. Null for what the character brought to the fight, such as a wound. */
  readonly by: Member | null;
  /** Its weapon, spell or power. Null with no item, as when it is unarmed. */
  readonly item: Id | null;
  /** Tells a blow that killed at once from a wound's clock or a dying save that followed it. */
  readonly cause: Cause;
}

export function keyOf({ by, item, cause }: Killer): string {
  return JSON.stringify({ by, item, cause });
}

export function killerOf(key: string): Killer {
  return JSON.parse(key) as Killer;
}

interface Source {
  readonly on: Id;
  readonly item?: Id | null;
}

/** The conditions whose clocks bring these deaths. */
const CLOCKS: Partial<Record<DeathCause, Condition["name"]>> = {
  dyingSave: "dying",
  wound: "mortalWound",
  bleeding: "bleeding",
};

/** Watches one fight. */
export class Inquest {
  /** Each condition that may yet kill, with what put it on. */
  readonly #marks: { readonly on: Id; readonly condition: Condition; readonly source: Source | undefined }[] = [];
  readonly #deaths: { readonly on: Id; readonly cause: Cause; readonly source: Source | undefined }[] = [];

  constructor(private readonly roll: Roll) {}

  begin(): void {
    this.#marks.length = this.#deaths.length = 0;
  }

  note(events: readonly GameEvent[]): void {
    for (let index = 0; index < events.length; index++) {
      const event = events[index];
      if (event?.type === "conditionBegan") {
        const { on, condition } = event;
        if (!this.#isOfParty(on)) continue;
        const source = this.#sourceBefore(events, index);
        if (condition.name === "petrified") this.#deaths.push({ on, cause: "petrified", source });
        else this.#marks.push({ on, condition, source });
      } else if (event?.type === "died" && this.#isOfParty(event.on)) {
        const { on, cause } = event;
        // A wound that kills at once has just been told.
        const clock = events[index - 1]?.type === "wounded" ? undefined : CLOCKS[cause];
        const mark = this.#marks.findLast((each) => each.on === on && each.condition.name === clock);
        this.#deaths.push({ on, cause, source: clock ? mark?.source : this.#sourceBefore(events, index) });
      }
    }
  }

  killerOf(victim: Id): Killer | null {
    const death = this.#deaths.findLast(({ on }) => on === victim);
    if (!death) return null;
    const { source, cause } = death;
    return { by: this.roll.kindOf(source?.on), item: source?.item ?? null, cause };
  }

  #isOfParty(id: Id): boolean {
    return this.roll.kindOf(id)?.side === "party";
  }

  /** The latest deed before that event, or what put on a condition of the same creature's that has just done its work. */
  #sourceBefore(events: readonly GameEvent[], index: number): Source | undefined {
    const victim = events[index]?.on;
    for (let at = index - 1; at >= 0; at--) {
      const event = events[at];
      if (!event) break;
      const { type } = event;
      if (type === "attackRolled" || type === "abilityUsed" || type === "spellResolved" || type === "cutDown")
        return event;
      if ((type === "clockRunning" || (type === "conditionEnded" && event.condition.later)) && event.on === victim)
        return this.#marks.find(({ condition }) => condition.id === event.condition.id)?.source;
    }
    return undefined;
  }
}
