import { t, warn } from "../../foundry/core/i18n.ts";
import { scaleOf } from "../../foundry/world/scale.ts";

const told = new Set<string>();

/** Once a visit for each scene, and again if its units are changed to others that are not known. */
function tellOfUnits(scene: Scene.Implementation | null | undefined): void {
  if (!scene || !game.user.isGM || scaleOf(scene.grid).isUnderstood) return;
  const { units } = scene.grid;
  const key = `${scene.id ?? ""} ${units}`;
  if (!told.has(key)) warn(t("Notice.unknownUnits", { scene: scene.name, units }));
  told.add(key);
}

export function registerUnitsNotice(): void {
  Hooks.on("canvasReady", () => {
    tellOfUnits(canvas.scene);
  });
  Hooks.on("updateScene", (scene, changed) => {
    if ("grid" in changed) tellOfUnits(scene);
  });
}
