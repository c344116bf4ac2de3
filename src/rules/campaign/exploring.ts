/** Listening, searching, forcing doors and finding traps. */
import type { Action } from "../../engine/action.ts";
import { begin } from "../../engine/conditions.ts";
import { SECONDS_PER_TURN } from "../../engine/durations.ts";
import { CHECK_DIE } from "../actions/checks.ts";
import type { Check } from "../base/base-game.ts";
import type { Exploration } from "../deals/dungeon.ts";
import { can, conditionBlock } from "../mechanics/condition-effects.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { chanceOf, type Feat, FEATS } from "../sheets/exploring.ts";
import { lessened } from "../sheets/lessened.ts";
import type { Books } from "./books.ts";

type Attempt = IntentOf<Exploration>;

const DCS: Record<Feat, number> = { listen: 15, search: 20, roomTraps: 20, treasureTraps: 20, forceDoor: 13 };
const NOISE = { seconds: SECONDS_PER_TURN };

/** Those who are able. If none is, the first says why. */
function explorers(action: Action, books: Books, { targets }: Attempt): MutableCreature[] {
  const bodies = new Map(action.creatures(targets).map((each) => [books.actor(each.id), each]));
  const named = [...bodies.values()].filter(({ profile }) => !profile.isParty);
  const [first = action.refuse({ reason: targets.length ? "gone" : "nothingToDo", on: targets[0] ?? "" })] = named;
  const able = named.filter((each) => can(action, each, "act"));
  if (!able.length) action.forbid(conditionBlock(action, first, "act"));
  return able.length ? able : named;
}

function checkFor(action: Action, books: Books, by: Creature, feat: Feat, modifier = 0): Check | null {
  const sheet = books.sheet(by.id);
  const chance = sheet && chanceOf(action.rules, lessened(sheet, by.conditions), books.items(by.id), feat);
  if (!chance) return null;
  const [dice, value] = [[CHECK_DIE[chance.kind]], chance.value + modifier];
  return chance.kind === "d20" ? { dice, bonus: value, atLeast: DCS[feat] } : { dice, atMost: value };
}

/** Players are told that each has tried, and never what came of it. */
function inSecret(
  type: "listened" | "searched" | "soughtTraps",
): (action: Action, books: Books, attempt: Attempt) => Result {
  return (action, books, attempt) => {
    for (const explorer of explorers(action, books, attempt)) {
      action.tell({ type, on: explorer.id });
      for (const feat of FEATS[attempt.do]) {
        const check = checkFor(action, books, explorer, feat, attempt.modifier);
        if (check) rollCheck(action, explorer, feat, check);
      }
    }
    return "done";
  };
}

export const listen = inSecret("listened");
export const search = inSecret("searched");
export const findTraps = inSecret("soughtTraps");

function oddsOf({ dice: [sides = 1], bonus = 0, atLeast = 0, atMost }: Check): number {
  return (atMost ?? sides + 1 + bonus - atLeast) / sides;
}

/** The likeliest tries first, and then the rest until it gives. */
export function forceDoor(action: Action, books: Books, attempt: Attempt): Result {
  const tries = explorers(action, books, attempt).flatMap((by) => {
    const check = checkFor(action, books, by, "forceDoor", attempt.modifier);
    return check ? { by, check } : [];
  });
  for (const [place, { by, check }] of tries.sort((a, b) => oddsOf(b.check) - oddsOf(a.check)).entries()) {
    if (rollCheck(action, by, "forceDoor", check).success) break;
    if (!place) begin(action, by, "noisy", NOISE);
  }
  return "done";
}
