/** Adds one fight to a tally. */
import { levelsDrained } from "../../rules/mechanics/drain.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Item } from "../../rules/model/item.ts";
import type { Arena } from "./arena.ts";
import { isStanding } from "./encounter.ts";
import type { Ending } from "./fight.ts";
import { type Inquest, isLost, keyOf } from "./killers.ts";
import { addTo, type Cost, COSTS, recordOf, see, type Tally, unseen } from "./tally.ts";

/** What using the item up counts as. Arrows and the like are not counted. */
function kindOf(item: Item): Cost | null {
  if (item.charges !== undefined) return "charges";
  if (item.type === "spell") return "spells";
  if (item.type === "potion") return "potions";
  return item.abilities.length ? "scrolls" : null;
}

/** Adds what a creature has lost since the fight began. One who has died has lost every hit point. */
function addCosts(costs: Record<Cost, number>, before: Creature, now: Creature): void {
  const left = isLost(now) && !isLost(before) ? 0 : Math.max(0, now.hp);
  costs.hp += Math.max(0, before.hp - left);
  costs.charges += now.turningsUsed - before.turningsUsed;
  if (now.items === before.items) return;
  for (const item of before.items) {
    const kind = kindOf(item);
    const later = kind && now.items.find(({ id }) => id === item.id);
    if (later) costs[kind] += (item.charges ?? item.quantity ?? 0) - (later.charges ?? later.quantity ?? 0);
  }
}

export class Counter {
  readonly #spent = recordOf(COSTS, () => 0);
  readonly #standing: number;

  constructor(
    /** As it takes the field. It comes first among an arena's combatants. */
    private readonly party: readonly Creature[],
    private readonly inquest: Inquest,
  ) {
    this.#standing = party.filter(isStanding).length;
  }

  /** Notes what the party has spent, for `count`. */
  takeStock({ combatants }: Arena): void {
    const spent = this.#spent;
    spent.hp = spent.spells = spent.potions = spent.scrolls = spent.charges = 0;
    for (let index = 0; index < this.party.length; index++) {
      const before = this.party[index];
      const now = combatants[index]?.creature;
      if (before && now) addCosts(spent, before, now);
    }
  }

  count(tally: Tally, arena: Arena, ending: Ending, rounds: number): void {
    const isDeadly = this.#countFates(tally, arena, ending === "wipeOut" || ending === "routed");
    const lengths = tally.endings[ending][isDeadly ? "deadly" : "safe"];
    while (lengths.length < rounds) lengths.push(unseen());
    see((lengths[rounds] ??= unseen()), arena.serial);
    if (ending === "slaughter" || ending === "foesRouted") this.#countVictory(tally, arena, isDeadly);
    tally.attacks += arena.attacks;
    tally.fights++;
  }

  #countVictory({ costs, flawless, costliest }: Tally, { standing, serial }: Arena, isDeadly: boolean): void {
    const spent = this.#spent;
    for (const cost of COSTS) addTo(costs[cost], spent[cost]);
    if (!spent.hp && !isDeadly && standing.party.length >= this.#standing) see(flawless, serial);
    if (spent.hp > costliest.hp) Object.assign(costliest, { hp: spent.hp, first: serial });
  }

  /** Says whether anyone died. */
  #countFates(tally: Tally, { combatants, serial }: Arena, isBeaten: boolean): boolean {
    let isDeadly = false;
    let weapons = 0;
    for (let index = 0; index < tally.party.length; index++) {
      const fate = tally.party[index];
      const combatant = combatants[index];
      const before = this.party[index];
      if (!fate || !combatant || !before) break;
      if (isLost(combatant.creature)) {
        see(fate.dies, serial);
        const killer = this.inquest.killerOf(combatant.id);
        if (killer) see((fate.killers[keyOf(killer)] ??= unseen()), serial);
        isDeadly ||= killer !== null;
      } else {
        if (combatant.maimed) fate.maimed++;
        if (isBeaten && !combatant.broke) fate.abandoned++;
        if (levelsDrained(combatant.creature.conditions) > levelsDrained(before.conditions)) fate.drained++;
      }
      if (combatant.weaponsLost) fate.losesWeapon++;
      weapons += combatant.weaponsLost;
    }
    addTo(tally.weaponsLost, weapons);
    return isDeadly;
  }
}
