import { join } from "node:path";
import { PROJECT_ROOT } from "./paths.ts";
import { buildSystem } from "./system.ts";

await buildSystem(join(PROJECT_ROOT, "dist/system"));
