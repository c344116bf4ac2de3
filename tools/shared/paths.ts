import { fileURLToPath } from "node:url";

export const SYSTEM_ID = "what-price-glory";
export const PROJECT_ROOT = fileURLToPath(new URL("../..", import.meta.url));
