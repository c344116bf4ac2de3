import { Crew, type Link, type Replies, WorkerFailure } from "../../forecast/runs/crew.ts";
import type { Result } from "../../forecast/runs/tasks.ts";
import { t } from "../../foundry/core/i18n.ts";

function webWorker({ onResult, onFailure }: Replies): Link {
  // Found beside this script, so a route prefix makes no difference.
  const worker = new Worker(new URL("./forecast-worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<Result>) => {
    onResult(data);
  });
  worker.addEventListener("error", (event: Event) => {
    // It is told in the window, and would otherwise be thrown on the page too.
    event.preventDefault();
    onFailure(event instanceof ErrorEvent ? event.message : "");
  });
  return {
    post: (task) => {
      worker.postMessage(task);
    },
    close: () => {
      worker.terminate();
    },
  };
}

export function webCrew(cores = navigator.hardwareConcurrency): Crew {
  return new Crew(webWorker, cores);
}

/** Any other error is thrown on. */
export function failureText(error: unknown): string {
  if (!(error instanceof WorkerFailure)) throw error;
  return t("Forecast.problem.worker", { cause: error.message });
}
