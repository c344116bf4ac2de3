import { dequal } from "dequal";
import { failureText } from "./web-crew.ts";

export type WorkState = "idle" | "running" | "done" | "cancelled" | "overtaken" | "failed";

/** `tell` gives the result so far. The work is over when the promise is. */
type Doing<Result> = (signal: AbortSignal, tell: (result: Result) => void) => Promise<void>;

/** One long job at a time, with the order that it was given and its result so far. */
export class Work<Order, Result> {
  state: WorkState = "idle";
  order: Order | null = null;
  result: Result | null = null;
  /** Why it could not start, or failed. */
  problem = "";
  /** Starting again would do something else. */
  isStale = false;
  #stopper = new AbortController();

  constructor(private readonly onChange: () => void) {}

  async start(order: Order, doing: Doing<Result>): Promise<void> {
    this.#stopper.abort();
    const { signal } = (this.#stopper = new AbortController());
    Object.assign(this, { state: "running", order, result: null, problem: "", isStale: false });
    this.onChange();
    try {
      await doing(signal, (result) => {
        if (signal.aborted) return;
        this.result = result;
        this.onChange();
      });
      if (!signal.aborted) this.stop("done");
    } catch (error) {
      if (signal.aborted) return;
      this.stop("failed");
      this.problem = failureText(error);
    } finally {
      this.onChange();
    }
  }

  /** The result so far is kept. */
  stop(state: WorkState): void {
    this.#stopper.abort();
    if (this.state === "running") this.state = state;
  }

  /** Work on an order that no longer stands is stopped. */
  compare(now: () => unknown): void {
    this.isStale = this.order !== null && !dequal(this.order, now());
    if (this.isStale) this.stop("overtaken");
  }
}
