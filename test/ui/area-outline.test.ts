import { expect, test } from "vitest";
import { OPEN_FIELD } from "../../src/engine/situation.ts";
import { isInArea, placed } from "../../src/rules/mechanics/area.ts";
import { areaOutline } from "../../src/ui/map/area-outline.ts";

const ONE_SPACE = { width: 1, height: 1 };
const WALLED = { ...OPEN_FIELD, walls: [{ x1: 5.03, y1: 1.2, x2: 5.03, y2: 7, move: true, sight: true }] };

function encloses(outline, { x, y }) {
  const crossed = outline.filter((a, index) => {
    const b = outline.at(index - 1);
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

test.each([
  [{ shape: "circle", size: 20 }, true],
  [{ shape: "circle", size: 30 }, false],
  [{ shape: "cone", size: 45, width: 30 }, false],
  [{ shape: "line", size: 40, width: 15 }, true],
])("the outline of %j holds the places that the rules catch, behind a wall too", (shape, isRanged) => {
  const user = { at: { x: 0.5, y: 0.5, elevation: 0 }, profile: ONE_SPACE };
  const area = placed(WALLED, user, shape, isRanged, { x: 3.1, y: 1.2 });
  const outline = areaOutline(WALLED, area, "move");
  const places = Array.from({ length: 400 }, (_, n) => ({
    x: (n % 20) - 7.5,
    y: Math.floor(n / 20) - 7.5,
    elevation: 0,
  }));
  const caughtOn = (field) => places.filter((at) => isInArea(field, area, { at, profile: ONE_SPACE }, "move"));
  expect(caughtOn(WALLED).length).toBeLessThan(caughtOn(OPEN_FIELD).length);
  expect(places.filter((at) => encloses(outline, at))).toEqual(caughtOn(WALLED));
});
