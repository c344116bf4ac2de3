import type { Trait } from "../../rules/model/profile.ts";

/** The feats that are traits here. A bonus feat has a B stuck to its name. */
export const FEATS: readonly (readonly [RegExp, Trait])[] = [
  [/\bimproved unarmed strikeb?\b/i, "improvedUnarmedStrike"],
  [/\bimproved bull ?rushb?\b/i, "improvedBullRush"],
  [/\bimproved disarmb?\b/i, "improvedDisarm"],
  [/\bimproved grappleb?\b/i, "improvedGrapple"],
  [/\bimproved overrunb?\b/i, "improvedOverrun"],
  [/\bimproved sunderb?\b/i, "improvedSunder"],
  [/\bimproved tripb?\b/i, "improvedTrip"],
  [/\bmounted combatb?\b/i, "mountedCombat"],
  [/^stability$/i, "stability"],
];
