import { begin, endAll, has } from "../../../engine/conditions.ts";
import { isAtLeast } from "../../mechanics/degrees.ts";
import { isUnarmed } from "../../mechanics/hands.ts";
import { cmbOf, isSteady, type Maneuver, sizeBlock, when } from "./contest.ts";

export const trip: Maneuver = {
  usesWeapon: true,
  provokes: "unarmed",
  feat: "improvedTrip",
  block(contest) {
    const { target, weapon } = contest;
    if (!isUnarmed(weapon) && !weapon.traits.includes("trip")) return "wrongWeapon";
    return target.profile.traits.includes("untrippable") || target.profile.traits.includes("ooze")
      ? "untrippable"
      : sizeBlock(contest);
  },
  dcModifiers({ target }) {
    const betterInSaddle =
      has(target, "mounted") && target.profile.traits.includes("mountedCombat")
        ? target.profile.ride - cmbOf(target)
        : 0;
    return [
      ...when(betterInSaddle > 0, "ride", betterInSaddle),
      ...(target.profile.legs > 4 ? when(true, "manyLegs", 10) : when(isSteady(target), "stability", 4)),
    ];
  },
  success({ action, target }) {
    endAll(action, target, "mounted");
    begin(action, target, "prone");
  },
  failure({ action, by }, degree) {
    if (!isAtLeast(degree, "poor")) begin(action, by, "prone");
  },
};
