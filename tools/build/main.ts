import { join } from "node:path";
import { buildCli } from "./cli.ts";
import { PROJECT_ROOT } from "../shared/paths.ts";
import { buildSystem } from "./system.ts";
import { buildTable } from "./table.ts";

await buildSystem(join(PROJECT_ROOT, "dist/system"));
await buildCli(join(PROJECT_ROOT, "dist/cli"));
await buildTable(join(PROJECT_ROOT, "dist/table"));
