import { spacesAcross } from "../../rules/mechanics/distance.ts";
import { afterTyping, forHitDice, type HitPoints, withMaximum } from "../../rules/sheets/hit-point-edits.ts";
import { t, warn } from "../core/i18n.ts";
import { conditionsOf } from "../data/conditions.ts";
import { sheetOf, typeHitPoints } from "../data/sheets.ts";
import { type Edit, type Values, writeValues } from "./edits.ts";
import { resizeTokens } from "./token-size.ts";
import { whereaboutsOf } from "./whereabouts.ts";

/** What was put into one field. Null is an emptied number. */
export interface Typed {
  readonly value: string | number | boolean | null;
  /** For a total that was typed with a sign. */
  readonly change?: number;
}

function pathsOf({ value, max }: HitPoints): Values {
  return { "hp.value": value, "hp.max": max };
}

/** A monster whose hit points are typed keeps them, so its tokens stop rolling their own. */
export function setHitPoints(actor: Actor.Implementation, hp: HitPoints): Promise<Edit | null> {
  return writeValues(actor, { ...pathsOf(hp), ...(sheetOf(actor).type === "monster" && { rollsHp: false }) });
}

/** Damage and healing have a card, whose Undo serves in place of the sheet's. */
async function editHitPoints(actor: Actor.Implementation, typed: Typed & { value: number }): Promise<Edit | null> {
  const before = sheetOf(actor).system.hp;
  const hp = afterTyping(before, typed, whereaboutsOf(actor), conditionsOf(actor).length > 0);
  if (hp) return setHitPoints(actor, hp);
  if (typed.change === undefined && typed.value > before.max)
    warn(t("Sheet.problem.aboveMaximum", { value: typed.value, max: before.max }));
  else await typeHitPoints(actor, typed);
  return null;
}

/** Writes one field of an actor's data, and whatever follows from it. `previous` is the path of the entry before. */
export async function editActor(
  actor: Actor.Implementation,
  path: string,
  typed: Typed,
  previous: string,
): Promise<Edit | null> {
  const { type, system } = sheetOf(actor);
  const { value } = typed;
  if (path === "hp.value") return editHitPoints(actor, { ...typed, value: Number(value) });
  if (path === "hp.max") return setHitPoints(actor, withMaximum(system.hp, Number(value), previous === "hp.value"));

  const hp = type === "monster" && path === "hitDice" && forHitDice(system, String(value));
  const edit = await writeValues(actor, {
    [path]: value,
    ...(hp && pathsOf(hp)),
    // The undead are not humanoid unless the GM then marks them so.
    ...(path === "undead" && value === true && { humanoid: false }),
  });
  const spaces = spacesAcross(sheetOf(actor).system.size);
  if (spaces !== spacesAcross(system.size)) await resizeTokens(actor, spaces);
  return edit;
}
