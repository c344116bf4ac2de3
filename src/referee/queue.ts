import type { Host } from "./host.ts";

/** One queue for intents, turn events and moves, so that two hits at once both count. */
export class Queue {
  #last: Promise<void> = Promise.resolve();

  constructor(private readonly host: Pick<Host, "isOnDuty" | "report">) {}

  /** A job that fails holds up no other. Nor is it a fault, if another referee has taken over its work. */
  async guarded(job: () => Promise<void>): Promise<void> {
    try {
      await job();
    } catch (error) {
      if (this.host.isOnDuty()) this.host.report(error);
    }
  }

  add(job: () => Promise<void>): Promise<void> {
    return (this.#last = this.#last.then(() => this.guarded(job)));
  }
}
