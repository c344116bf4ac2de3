import { expect, it } from "vitest";
import { nextTurnEvent, NO_PROGRESS, phasesOf, progressAfter, type Tracker } from "../../src/engine/progress.ts";

const order = ["fighter", "thief", "orc", "ogre", "cleric"];
const sides = ["party", "party", "foes", "foes", "party"];

/** What is played at each position of the tracker in turn. */
function played(positions: [round: number, turn: number][], more: Partial<Tracker> = { sides }) {
  let progress = { ...NO_PROGRESS, opened: true };
  return positions.map(([round, turn]) => {
    const events: string[] = [];
    for (let event; (event = nextTurnEvent(progress, { round, turn, order, ...more }));) {
      events.push("by" in event ? `${event.do === "startTurn" ? "+" : "-"}${event.by}` : event.do);
      progress = progressAfter(progress, event);
    }
    return events.join(" ");
  });
}

it("starts every turn of a phase as it opens, and ends them as it is passed", () => {
  expect(
    played([
      [1, 0],
      [1, 2],
      [2, 0],
    ]),
  ).toEqual([
    "+fighter +thief",
    "-fighter -thief +orc +ogre",
    "-orc -ogre +cleric -cleric endRound openRound +fighter +thief",
  ]);
});

it("repeats nothing when a phase is stepped through row by row, or back", () => {
  expect(played([0, 1, 0, 1, 2].map((turn) => [1, turn]))).toEqual([
    "+fighter +thief",
    "-fighter",
    "",
    "",
    "-thief +orc +ogre",
  ]);
});

it("starts one turn at a time without sides", () => {
  const positions = [0, 1].map((turn): [number, number] => [1, turn]);
  expect(played(positions, {})).toEqual(["+fighter", "-fighter +thief"]);
});

it("lets the dead part no phase, and open none of their own", () => {
  expect(phasesOf([null, "party", null, "party", null, "foes"])).toEqual([
    { side: "party", first: 0, end: 5 },
    { side: "foes", first: 5, end: 6 },
  ]);
});
