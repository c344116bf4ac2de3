import { fork } from "node:child_process";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { Crew, type Link, type Replies } from "../../src/forecast/runs/crew.ts";
import { type Result, Workshop } from "../../src/forecast/runs/tasks.ts";

/** It lies beside this file, both as a source and when built. */
const WORKER = fileURLToPath(new URL(`forecast-worker${extname(import.meta.url)}`, import.meta.url));

/** A process and not a thread, since only that is given tsx's loader when this runs from its sources. */
function childProcess({ onResult, onFailure }: Replies): Link {
  const child = fork(WORKER, { serialization: "advanced" });
  child.on("message", (result) => {
    onResult(result as Result);
  });
  child.on("error", ({ message }) => {
    onFailure(message);
  });
  child.on("exit", (code, signal) => {
    onFailure(`it ended with ${signal ?? `the code ${String(code)}`}`);
  });
  return { post: (task) => void child.send(task), close: () => void child.kill() };
}

function thisProcess({ onResult }: Replies): Link {
  const workshop = new Workshop();
  return {
    post: (task) => {
      queueMicrotask(() => {
        onResult(workshop.perform(task));
      });
    },
    close: () => undefined,
  };
}

export function crewOf(workers: number): Crew {
  return new Crew(workers > 1 ? childProcess : thisProcess, workers);
}
