import { keysOf } from "../../engine/records.ts";
import { AFFAIR_PATHS, type Affairs, NO_AFFAIRS } from "../model/affairs.ts";

function valueAt(data: unknown, path: string): unknown {
  return path.split(".").reduce((part, key): unknown => (part ? Reflect.get(part, key) : undefined), data);
}

export function affairsOf(data: object): Affairs {
  const entries = keysOf(AFFAIR_PATHS).map((key) => [key, valueAt(data, AFFAIR_PATHS[key]) ?? NO_AFFAIRS[key]]);
  return Object.fromEntries(entries) as Affairs;
}
