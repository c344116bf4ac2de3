import { onSettingChange } from "../../foundry/core/settings.ts";

const SETTLE_MS = 100;
const DOCUMENTS = ["Actor", "Token", "Item", "ActiveEffect", "Scene", "RollTable"] as const;
const listeners = new Set<() => void>();

const tell = foundry.utils.debounce(() => {
  for (const listener of listeners) listener();
}, SETTLE_MS);

// This file is loaded with the forecast's window, so a client that never opens it listens for nothing.
onSettingChange(tell);
for (const name of DOCUMENTS)
  for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, tell);

/** Calls back after anything that a forecast reads may have changed, until the function that it gives is called. */
export function watchWorld(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
