import { FIGHTS } from "../../forecast/fights/encounter.ts";
import type { Job } from "../../forecast/fights/progress.ts";
import type { Forecast } from "../../forecast/fights/simulation.ts";

interface Listeners {
  readonly onForecasts: (forecasts: readonly Forecast[]) => void;
  readonly onFailure: (cause: string) => void;
}

/** Plays forecasts in a worker, one at a time. */
export class Forecaster {
  #worker: Worker | null = null;
  #running = false;

  constructor(private readonly listeners: Listeners) {}

  get running(): boolean {
    return this.#running;
  }

  /** Loads the worker, so that the first estimate need not wait for it. */
  prepare(): void {
    try {
      this.#worker ??= this.#spawn();
    } catch (error) {
      this.#fail(String(error));
    }
  }

  start(job: Job): void {
    if (this.#running) this.stop();
    this.#running = true;
    this.prepare();
    this.#worker?.postMessage(job);
  }

  /** The worker never pauses to listen, so it is ended. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#running = false;
  }

  #spawn(): Worker {
    // Found beside this script, so a route prefix makes no difference.
    const worker = new Worker(new URL("./forecast-worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Forecast[]>) => {
      if (worker !== this.#worker) return;
      this.#running = data.some(({ fights }) => fights < FIGHTS);
      this.listeners.onForecasts(data);
    });
    worker.addEventListener("error", (event: Event) => {
      if (worker === this.#worker) this.#fail(event instanceof ErrorEvent ? event.message : "");
    });
    return worker;
  }

  #fail(cause: string): void {
    const awaited = this.#running;
    this.stop();
    if (awaited) this.listeners.onFailure(cause);
  }
}
