import type { Action } from "../../engine/action.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { restOrToil } from "./hardship.ts";
import { almanacOf, note } from "./keeping.ts";
import { Passage } from "./passage.ts";
import { askLeave } from "./perils.ts";
import { Watch } from "./wandering.ts";

/** What is left of a span that was stopped is the GM's to go on with. */
function offerTheRest(action: Action, { now, end }: Passage, agreed: boolean, rest = false): void {
  const intent = {
    do: "passTime",
    seconds: end - now,
    until: end,
    ...(agreed && { agreed }),
    ...(rest && { rest }),
  } as const;
  action.tell({ type: "clockStopped", on: "", amount: end - now });
  action.tell({ type: "offered", on: "", gmOnly: true, intent });
}

/** Time that nobody asked for is not itself told, so it makes a card only if something comes of it. */
export function passTime(action: Action, intent: IntentOf<"passTime">): Result {
  const { seconds, cause, agreed, rest, pauseAt = Infinity } = intent;
  const passage = new Passage(action, cause ?? "asked", seconds);
  const leave = agreed ? true : askLeave(action, passage.who, seconds);
  if (leave === false) action.tell({ type: "clockHeld", on: "" });
  else {
    const watch = cause === "fight" ? null : new Watch(action, passage, !cause);
    passage.runTo(Math.min(pauseAt, watch?.stopsAt ?? Infinity, passage.end));
    const { start, now, end } = passage;
    if (!cause && now > start) action.tell({ type: "timePassed", on: "", amount: now - start });
    restOrToil(action, start, now, cause ? "unasked" : rest ? "resting" : "asked");
    watch?.tell(now);
    if (now < end) offerTheRest(action, passage, leave === true, rest);
  }
  if (cause === "fight" || (almanacOf(action)?.owed?.until ?? Infinity) <= passage.now) note(action, { owed: null });
  return "done";
}
