import type { Rules } from "../../src/rules/model/declared.ts";
import type { Intent } from "../../src/rules/model/intent.ts";
import { at, power, rulesOf, weapon } from "../rules/bout.ts";
import { type Member, Table } from "./memory/table.ts";

export const hurt = (amount: number, ...targets: string[]): Intent => ({ do: "damage", targets, amount });
export const swing = (by: string, target: string): Intent => ({ do: "attack", by, target, weapon: "weapon" });
/** The d6 and d10 of a plain hit, and a damage die. */
export const hitFor = (damage: number) => ({ toHit: [2, 8], damage: [damage] });

/** Ann's fighter stands between two orcs, with Bob's cleric beside a third. */
export function skirmish(rules: Partial<Rules> = {}, more: Record<string, Member> = {}) {
  const cure = { ...power("spell", { healing: "8" }, "one"), id: "cure" };
  const orc = (x: number, y = 0) =>
    ({ at: at(x, y), rank: "minor", hp: 20, maxHp: 20, xpValue: 30, morale: 8 }) as const;
  return new Table(rulesOf("combined", { staggeringBlows: false, ...rules }), {
    fighter: { owner: "ann", at: at(1), items: [weapon({ damage: "1d8" })] },
    cleric: { owner: "bob", at: at(4, 1), items: [weapon(), cure] },
    orc1: orc(0),
    orc2: orc(2),
    orc3: orc(4),
    ...more,
  });
}

export const hpOf = (table: Table, ...ids: string[]) => ids.map((id) => table.get(id).hp);
export const asking = (table: Table) => table.where(({ state }) => state === "asking");
export const told = (table: Table, id: string) => table.card(id).events.map(({ type, on }) => `${type} ${on}`);
