/** A corrected card's events: the new outcome's, less what did not come about, and then what the settling did. */
import { dequal } from "dequal";
import { type Change, isBeginning } from "../../engine/changes.ts";
import type { Revising } from "../../engine/undo.ts";
import type { Id } from "../../engine/values.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { fallenIn, isAboutMorale, type Reading } from "./reading.ts";

function withoutMorale(events: readonly GameEvent[]): GameEvent[] {
  return events.filter((event) => !isAboutMorale(event));
}

/** `wanted` are the changes of the new outcome, and `told` its events. */
export function eventsOf(told: readonly GameEvent[], wanted: readonly Change[], revised: Revising): GameEvent[] {
  const begun = revised.changes.filter(isBeginning);
  const missed = wanted.filter(isBeginning).filter(({ id }) => !begun.some((change) => change.id === id));
  const isMissed = (event: GameEvent): boolean =>
    event.type === "died"
      ? missed.some(({ on, after }) => on === event.on && after.name === "dead")
      : event.type === "conditionBegan" && missed.some(({ id }) => id === event.condition.id);
  const happened = told.filter((event) => !isMissed(event));
  const isNews = ({ type, on }: GameEvent): boolean =>
    type !== "died" || !happened.some((event) => event.type === type && event.on === on);
  const events = withoutMorale([...happened, ...revised.outcome.events.filter(isNews)]);

  // A state that settling left as it was had no event of its own.
  const isTold = (on: Id, id: Id, isDeath: boolean): boolean =>
    events.some((event) =>
      isDeath ? event.type === "died" && event.on === on : event.type === "conditionBegan" && event.condition.id === id,
    );
  const untold = begun.flatMap(({ on, id, after }): GameEvent | [] => {
    const stands = revised.outcome.creatures.get(on)?.conditions.includes(after) === true;
    if (!stands || isTold(on, id, after.name === "dead")) return [];
    if (after.name === "dead") return { type: "died", on, cause: after.cause ?? "hitPoints" };
    return after.name === "dying" || after.name === "disabled" ? { type: "conditionBegan", on, condition: after } : [];
  });
  return [...events, ...untold];
}

/** The same deaths bring the same reminder of morale, whatever has become of their side since. */
export function tollOf(
  events: readonly GameEvent[],
  earlier: Reading["toll"],
  ...accounts: (readonly GameEvent[])[]
): Reading["toll"] {
  const fell = fallenIn(events);
  if (!fell.length || dequal(fell, earlier?.fell)) return earlier;
  const account = accounts.find((told) => dequal(fallenIn(told), fell)) ?? [];
  return { fell, events: account.filter(isAboutMorale) };
}
