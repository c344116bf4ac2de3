import { expect, it } from "vitest";
import { traitsOfMovement } from "../../../src/rules/mechanics/flight.ts";

it.each(["Flies 80 ft", "30 ft, fly 60 ft (poor)", "9, Fl 24 (C)", "90' (30') / 240' (80') flying", "Fly60"])(
  "a monster that moves %j cannot be tripped",
  (movement) => {
    expect(traitsOfMovement(movement)).toEqual(["untrippable"]);
  },
);

it.each(["", "Swims 40 ft", "Flightless", "Cannot fly", "Flees at 60 ft", "Like a butterfly"])(
  "a monster that moves %j can",
  (movement) => {
    expect(traitsOfMovement(movement)).toEqual([]);
  },
);
