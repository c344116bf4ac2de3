import { inBackground } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { mapForBabele } from "./babele.ts";

/** By the module's id. Each may arrive before its module is ready, or after. */
const ADAPTERS: Record<string, () => Promise<{ start(): Promise<void> }>> = {
  "token-action-hud-core": () => import("./token-action-hud.ts"),
  "item-piles": () => import("./item-piles.ts"),
  autoanimations: () => import("./automated-animations.ts"),
};

export function registerModules(): void {
  Hooks.once("babele.init", mapForBabele);
  Hooks.once("setup", () => {
    for (const [id, fetch] of Object.entries(ADAPTERS))
      if (game.modules.get(id)?.active) inBackground(new Lazy(fetch).use((adapter) => adapter.start()));
  });
}
