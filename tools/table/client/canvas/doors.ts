import { CONST } from "../core/config.ts";
import type { Point } from "../documents/movement.ts";
import type { Scene } from "../documents/scene.ts";
import { currentUser } from "../documents/user.ts";
import type { WallDocument } from "../documents/wall.ts";
import { h, notifications, on, part } from "../html/dom.ts";
import { isInView } from "./levels.ts";
import { isSeen } from "./sight.ts";

const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
const { DOOR, SECRET } = CONST.WALL_DOOR_TYPES;

/** A door is seen from either side, so each is tried a few pixels off it. */
const STANDS_OFF = 4;

/** Kept between drawings, so that one keeps the focus. */
const handles = new WeakMap<WallDocument, HTMLElement>();

function middleOf({ c: [x1, y1, x2, y2] }: WallDocument, offset = 0): Point {
  const step = offset / Math.hypot(x2 - x1, y2 - y1);
  return { x: (x1 + x2) / 2 - (y2 - y1) * step, y: (y1 + y2) / 2 + (x2 - x1) * step };
}

function isShown(wall: WallDocument): boolean {
  if (!wall.door || !isInView(wall.$levels)) return false;
  return (
    currentUser().isGM || (wall.door === DOOR && [STANDS_OFF, -STANDS_OFF].some((off) => isSeen(middleOf(wall, off))))
  );
}

function newHandle(wall: WallDocument): HTMLElement {
  const handle = h("button", { type: "button", class: "door-handle", "data-wall-id": wall.id });
  on(handle, "pointerdown", (press) => {
    press.stopPropagation();
  });
  on(handle, "click", async ({ detail }) => {
    if (detail) handle.blur();
    if (wall.ds === LOCKED) notifications.info("The door is locked.");
    else await wall.update({ ds: wall.ds === OPEN ? CLOSED : OPEN });
  });
  on(handle, "contextmenu", async () => {
    if (currentUser().isGM && wall.ds !== OPEN) await wall.update({ ds: wall.ds === LOCKED ? CLOSED : LOCKED });
  });
  handles.set(wall, handle);
  return handle;
}

/** Only the GM is shown that a door is locked. */
function handleOf(wall: WallDocument): HTMLElement {
  const handle = handles.get(wall) ?? newHandle(wall);
  const state = wall.ds === OPEN ? "open" : wall.ds === LOCKED && currentUser().isGM ? "locked" : "closed";
  const { x, y } = middleOf(wall);
  Object.assign(handle.style, { left: `${x}px`, top: `${y}px` });
  handle.title = handle.ariaLabel = `${wall.door === SECRET ? "Secret door" : "Door"}, ${state}`;
  handle.classList.toggle("secret", wall.door === SECRET);
  const icon = `fa-solid fa-${state === "locked" ? "lock" : `door-${state}`}`;
  if (handle.firstElementChild?.className !== icon)
    handle.replaceChildren(h("i", { class: icon, "aria-hidden": "true" }));
  return handle;
}

export function drawDoors(scene: Scene | undefined): void {
  const shown = scene?.walls.filter(isShown).map(handleOf) ?? [];
  const layer = part("doors");
  for (const old of [...layer.children]) if (!shown.some((handle) => handle === old)) old.remove();
  layer.append(...shown.filter((handle) => handle.parentElement !== layer));
}
