import type { GameEvent } from "../rules/model/events.ts";

export const MEETING_STEPS = ["place", "fight"] as const;
export type MeetingStep = (typeof MEETING_STEPS)[number];

interface Told {
  readonly state: string;
  readonly events: readonly GameEvent[];
  readonly taken: readonly string[];
}

/** What the GM can still do about the wandering monsters on a card. */
export function meetingSteps({ state, events, taken }: Told): MeetingStep[] {
  const isOpen = state === "applied" && !taken.includes("fight") && events.some(({ type }) => type === "met");
  return isOpen ? MEETING_STEPS.filter((step) => !taken.includes(step)) : [];
}
