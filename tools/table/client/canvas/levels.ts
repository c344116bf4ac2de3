import { asData, asList, asText } from "../../common/data.ts";
import { generation } from "../core/session.ts";
import { strict, unsupported } from "../core/strict.ts";
import { type Scene, viewed } from "../documents/scene.ts";
import { h, on, part, refill } from "../html/dom.ts";

interface Level {
  id: string;
  name: string;
  elevation: { base: number };
}

let viewedLevelId = "";

function levelsOf(scene: Scene | undefined): Level[] {
  return asList(scene?._source["levels"]).map(({ _id, name, elevation }) => {
    const base = Number(asData(elevation)["bottom"]) || 0;
    return strict("Level", { id: asText(_id), name: asText(name), elevation: strict("Level.elevation", { base }) });
  });
}

export function viewedLevel(): Level | null {
  if (generation() === 13) unsupported("canvas.level");
  const levels = levelsOf(viewed.scene);
  return levels.find(({ id }) => id === viewedLevelId) ?? levels[0] ?? null;
}

/** Something that lists no level is on them all. */
export function isInView(levels: unknown[]): boolean {
  return generation() === 13 || levels.length === 0 || levels.includes(viewedLevel()?.id);
}

export function drawLevelPicker(scene: Scene | undefined, redraw: (scene: Scene) => void): void {
  const levels = levelsOf(scene);
  const options = levels.map(({ id, name }) => h("option", { value: id, selected: id === viewedLevel()?.id }, name));
  const picker = h("select", { "aria-label": "Level" }, ...options);
  on(picker, "change", () => {
    viewedLevelId = picker.value;
    picker.blur();
    if (scene) redraw(scene);
  });
  refill(part("scene-levels"), levels.length > 1 && picker);
}
