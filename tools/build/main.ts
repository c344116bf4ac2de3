import { join } from "node:path";
import { buildCli } from "./cli.ts";
import { PROJECT_ROOT } from "./paths.ts";
import { buildSystem } from "./system.ts";

await buildSystem(join(PROJECT_ROOT, "dist/system"));
await buildCli(join(PROJECT_ROOT, "dist/cli"));
