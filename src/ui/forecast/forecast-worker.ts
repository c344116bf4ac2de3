import { type Task, Workshop } from "../../forecast/runs/tasks.ts";

const workshop = new Workshop();

self.addEventListener("message", ({ data }: MessageEvent<Task>) => {
  self.postMessage(workshop.perform(data));
});
