import { Slot } from "../core/slot.ts";

/** A user, as the code below the `User` class knows one. */
export interface Participant {
  readonly id: string;
  readonly isGM: boolean;
}

export const participants = new Slot<{ all(): Participant[]; current(): Participant }>("its users");
