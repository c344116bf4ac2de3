import { expect, it } from "vitest";
import { RULEBOOK } from "../../../src/rules/game/rulebook.ts";
import { afterMove, allowanceOf, blowsWithin } from "../../../src/rules/mechanics/turn-limit.ts";
import { marked, varied } from "../bout.ts";

const ROUTINE = ["claw", "claw", "bite"];

it.each([
  [[], 0, 3],
  [[], 1, 1],
  [[], 2, 0],
  [["clobbered"], 0, 1],
  [["clobbered"], 1, 0],
  [["disabled"], 0, 1],
  [["prone"], 0, 3],
])("a creature under %j that has made %i moves has %i blows left", (names, moves, blows) => {
  let left = allowanceOf(RULEBOOK, varied({ conditions: marked(...names) }));
  for (let made = 0; made < moves; made++) left = afterMove(left);
  expect(blowsWithin(left, ROUTINE)).toEqual(ROUTINE.slice(0, blows));
});
