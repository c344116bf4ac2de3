import type { Action, ConditionRules } from "../../engine/action.ts";
import { baseOf } from "../base/games.ts";
import type { Creature } from "../model/creature.ts";
import type { NameIn, Rules } from "../model/declared.ts";
import { type Modifier, type SaveRolled, sumOf } from "../model/events.ts";
import { D20_SAVES, type SaveName, type Saves } from "../model/saves.ts";
import { isPlain } from "./grants.ts";
import { addConditionModifiers, addOwnModifiers } from "./modifiers.ts";

const TWINS: Record<SaveName, SaveName> = {
  death: "fortitude",
  paralysis: "fortitude",
  breath: "reflex",
  wands: "reflex",
  spells: "will",
  fortitude: "death",
  reflex: "breath",
  will: "spells",
};

/** A bonus and its twin target add up to this. */
const TWIN_SUM = 15;

export function isD20Save(save: SaveName): boolean {
  return D20_SAVES.some((name) => name === save);
}

/** Fills in each missing save from its twin in the other set, or failing that from `otherwise`. */
export function completeSaves(known: Partial<Record<SaveName, number | null>>, otherwise: Partial<Saves>): Saves {
  const from = (saves: typeof known, save: SaveName): number | undefined => {
    const twin = saves[TWINS[save]] ?? undefined;
    return saves[save] ?? (twin === undefined ? undefined : TWIN_SUM - twin);
  };
  const of = (save: SaveName): number => from(known, save) ?? from(otherwise, save) ?? (isD20Save(save) ? 0 : TWIN_SUM);
  return {
    death: of("death"),
    wands: of("wands"),
    paralysis: of("paralysis"),
    breath: of("breath"),
    spells: of("spells"),
    fortitude: of("fortitude"),
    reflex: of("reflex"),
    will: of("will"),
  };
}

/** The save of that kind in the world's base game. */
export function saveInBase(rules: Rules, save: SaveName): SaveName {
  return baseOf(rules).saves.includes(save) ? save : TWINS[save];
}

interface SaveCall {
  readonly save: SaveName;
  readonly reason: SaveRolled["reason"];
  readonly purpose: NameIn<"dice">;
  readonly modifiers?: readonly Modifier[];
  /** For a d20 save. A classic one has its own target. */
  readonly dc?: number | undefined;
}

/** What a creature's conditions add to its saves. */
export function saveConditions(book: ConditionRules, by: Creature): Modifier[] {
  const modifiers: Modifier[] = [];
  addConditionModifiers(modifiers, book, by, (rule) => rule.modifiers?.saves ?? 0);
  addOwnModifiers(modifiers, by, "saves");
  return modifiers;
}

/** Throws a save, and leaves it to the caller to tell. */
export function rollSave(action: Action, by: Creature, { save, reason, purpose, dc, ...call }: SaveCall): SaveRolled {
  const modifiers: Modifier[] = isD20Save(save) ? [{ source: "base", value: by.profile.saves[save] }] : [];
  modifiers.push(...(call.modifiers ?? []).filter(({ value }) => value));
  if (!isPlain(by)) modifiers.push(...saveConditions(action, by));
  const face = action.roll(purpose, by, 20);
  const total = face + sumOf(modifiers);
  const target = isD20Save(save) ? (dc ?? null) : by.profile.saves[save];
  const success = face === 1 || face === 20 ? face === 20 : target === null ? null : total >= target;
  return { type: "saveRolled", on: by.id, save, reason, face, modifiers, total, target, success };
}

export function makesSave(action: Action, by: Creature, call: SaveCall): boolean {
  const rolled = rollSave(action, by, call);
  action.tell(rolled);
  return rolled.success === true;
}
