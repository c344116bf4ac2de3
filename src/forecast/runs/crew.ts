import type { Result, Results, Task } from "./tasks.ts";

/** Each takes memory of its own, and more would gain little on one forecast. */
export const MOST_WORKERS = 8;

export interface Replies {
  readonly onResult: (result: Result) => void;
  readonly onFailure: (cause: string) => void;
}

/** A worker of the host's. It answers its tasks in order. */
export interface Link {
  readonly post: (task: Task) => void;
  readonly close: () => void;
}

/** Its message is the cause, which may be blank. */
export class WorkerFailure extends Error {}

interface Hand {
  readonly link: Link;
  readonly awaited: { readonly resolve: (result: Result) => void; readonly reject: (error: Error) => void }[];
}

/** Some workers, started when they are first wanted. If one fails, so does every task until they are recalled. */
export class Crew {
  readonly size: number;
  readonly #hands: Hand[] = [];
  #failure: WorkerFailure | null = null;

  constructor(
    private readonly hire: (replies: Replies) => Link,
    cores: number,
  ) {
    this.size = Math.max(1, Math.min(cores, MOST_WORKERS));
  }

  /** Gives the task to whichever worker has least to do. */
  ask<Kind extends Task["do"]>(task: Task & { readonly do: Kind }): Promise<Results[Kind]> {
    return new Promise<Result>((resolve, reject) => {
      this.#muster();
      if (this.#failure) throw this.#failure;
      const { link, awaited } = this.#hands.reduce((a, b) => (b.awaited.length < a.awaited.length ? b : a));
      link.post(task);
      awaited.push({ resolve, reject });
    }) as Promise<Results[Kind]>;
  }

  /** Ends the workers at once. Whatever they had still to do fails with this cause. */
  dismiss(cause = ""): void {
    const failure = (this.#failure = new WorkerFailure(cause));
    for (const { link, awaited } of this.#hands.splice(0)) {
      link.close();
      for (const { reject } of awaited.splice(0)) reject(failure);
    }
  }

  /** Lets the next task start new workers. */
  recall(): this {
    this.#failure = null;
    return this;
  }

  #muster(): void {
    try {
      while (!this.#failure && this.#hands.length < this.size) this.#hands.push(this.#newHand());
    } catch (error) {
      this.dismiss(String(error));
    }
  }

  #newHand(): Hand {
    const awaited: Hand["awaited"] = [];
    const link = this.hire({
      onResult: (result) => awaited.shift()?.resolve(result),
      onFailure: (cause) => {
        if (this.#hands.some((hand) => hand.awaited === awaited)) this.dismiss(cause);
      },
    });
    return { link, awaited };
  }
}
