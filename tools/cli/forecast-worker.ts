import { type Task, Workshop } from "../../src/forecast/runs/tasks.ts";

const workshop = new Workshop();

process.on("message", (task: Task) => process.send?.(workshop.perform(task)));
