import { generation } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import { Actor } from "../documents/actor.ts";
import { Combat } from "../documents/combat.ts";
import type { Point } from "../documents/movement.ts";
import { viewed } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser } from "../documents/user.ts";
import { type DragData, followPointer, notifications, on, onDrop, part } from "../html/dom.ts";
import { importDocument } from "../sheets/pack-window.ts";
import { collection } from "../store/collections.ts";
import { fromUuid } from "../store/uuid.ts";
import { listenersOf } from "./board.ts";
import { showHud } from "./hud.ts";
import { viewedLevel } from "./levels.ts";
import { controlled, drawnTokens, placeables, targets, type Token } from "./token.ts";
import { fitView, scenePoint, setView, snapped, view, zoom } from "./view.ts";

const DRAG_PIXELS = 5;
const DOUBLE_CLICK_MS = 400;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where this user's moves began, latest last. */
const history: (Point & { token: TokenDocument })[][] = [];
let lastRightClick: { token: Token; time: number } | undefined;

function tokenAt(target: EventTarget | null): Token | undefined {
  return target instanceof Element
    ? drawnTokens.get(target.closest<HTMLElement>(".token")?.dataset["tokenId"] ?? "")
    : undefined;
}

async function moveSelected(dx: number, dy: number, method: string): Promise<void> {
  const starts = controlled().map(({ document: token }) => ({ token, x: token.x, y: token.y }));
  await Promise.all(
    starts.map(({ token, x, y }) =>
      token.move({ ...snapped(token.parent, { x: x + dx, y: y + dy }), snapped: true }, { method }),
    ),
  );
  const moved = starts.filter(({ token, x, y }) => token.x !== x || token.y !== y);
  if (moved.length > 0) history.push(moved);
}

function select(token: Token, adding: boolean): void {
  if (adding && token.controlled) token.release();
  else token.control({ releaseOthers: !adding });
}

function toggleTarget(token: Token, adding: boolean): void {
  token.setTarget(!targets.has(token), { releaseOthers: !adding });
}

function dragTokens(press: PointerEvent, token: Token): void {
  if (press.shiftKey || !token.controlled) select(token, press.shiftKey);
  if (!token.controlled) return;
  const shift = (offset: string): void => {
    for (const { $element } of controlled()) $element.style.translate = offset;
  };
  const preview = (dx: number, dy: number): void => {
    shift(`${dx / view.scale}px ${dy / view.scale}px`);
  };
  followPointer(press, preview, async (dx, dy) => {
    shift("");
    if (Math.hypot(dx, dy) >= DRAG_PIXELS) await moveSelected(dx / view.scale, dy / view.scale, "dragging");
    else if (!press.shiftKey) token.control();
  });
}

function pan(press: PointerEvent): void {
  const { x, y } = view;
  const move = (dx: number, dy: number): void => {
    setView({ x: x + dx, y: y + dy });
  };
  followPointer(press, move, (dx, dy) => {
    if (Math.hypot(dx, dy) < DRAG_PIXELS && press.button === 0) for (const token of controlled()) token.release();
  });
}

function rightClick({ timeStamp, shiftKey }: PointerEvent, token: Token): void {
  const isDouble = lastRightClick?.token === token && timeStamp - lastRightClick.time < DOUBLE_CLICK_MS;
  lastRightClick = isDouble ? undefined : { token, time: timeStamp };
  if (isDouble) toggleTarget(token, shiftKey);
  else if (token.document.isOwner && token.control({ releaseOthers: !token.controlled })) showHud(token);
}

function tellStage(event: PointerEvent): void {
  const { button, shiftKey } = event;
  const told = strict("a stage event", { button, shiftKey, getLocalPosition: () => scenePoint(event) });
  for (const listener of [...listenersOf(event.type)]) listener(told);
}

async function placeActor({ type, uuid }: DragData, event: DragEvent): Promise<void> {
  const scene = viewed.scene;
  if (type !== "Actor" || !scene) return;
  if (!currentUser().isGM) {
    notifications.warn("Only a GM can place tokens.");
    return;
  }
  const dropped = await fromUuid(uuid);
  const actor = dropped?.pack ? await importDocument(dropped) : dropped;
  if (!(actor instanceof Actor)) return;
  const { x, y } = scenePoint(event);
  const half = (key: string): number => (Number(actor.prototypeToken[key]) * scene.grid.size) / 2;
  const level = generation() === 14 ? viewedLevel() : null;
  const token = await actor.getTokenDocument({
    ...snapped(scene, { x: x - half("width"), y: y - half("height") }),
    ...(level && { level: level.id, elevation: level.elevation.base }),
  });
  await scene.createEmbeddedDocuments("Token", [token]);
}

async function deleteSelected(): Promise<void> {
  const ids = controlled().map(({ id }) => id);
  if (!currentUser().isGM) return;
  await viewed.scene?.deleteEmbeddedDocuments("Token", ids);
  for (const combat of collection(Combat))
    await combat.deleteEmbeddedDocuments(
      "Combatant",
      combat.combatants.filter(({ tokenId }) => ids.includes(tokenId ?? "")).map(({ id }) => id),
    );
}

/** The map's keys, for a press that no field or window has taken. */
export async function onMapKey(event: KeyboardEvent): Promise<void> {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  const focused = tokenAt(event.target);
  const hovered = placeables().find(({ $element }) => $element.matches(":hover"));
  const pointed = focused?.$element.matches(":focus-visible") && !hovered ? focused : (hovered ?? focused);
  const step = STEPS[key];
  const size = viewed.scene?.grid.size ?? 0;
  if (ctrlKey || metaKey) {
    if (key === "z")
      await Promise.all(
        (history.pop() ?? [])
          .filter(({ token }) => token.object)
          .map(({ token, x, y }) => token.move({ x, y }, { method: "undo" })),
      );
  } else if (step) {
    event.preventDefault();
    await moveSelected(step[0] * size, step[1] * size, "keyboard");
  } else if (key === "Delete") await deleteSelected();
  else if (key.toLowerCase() === "t") {
    if (pointed) toggleTarget(pointed, shiftKey);
    else for (const token of targets) token.setTarget(false);
  } else if (focused && (key === " " || key === "Enter")) {
    event.preventDefault();
    if (key === " ") select(focused, shiftKey);
    else await openSheet(focused);
  } else if (focused && key.toLowerCase() === "h" && focused.control()) showHud(focused);
}

async function openSheet(token: Token | undefined): Promise<void> {
  if (token?.actor?.visible) await token.actor.sheet?.render({ force: true });
}

export function listenToBoard(): void {
  const board = part("board");
  on(board, "pointermove", tellStage);
  on(board, "pointerdown", (press) => {
    const token = tokenAt(press.target);
    showHud(undefined);
    tellStage(press);
    if (!token) pan(press);
    else if (press.button === 2) rightClick(press, token);
    else dragTokens(press, token);
  });
  on(board, "dblclick", (event) => openSheet(tokenAt(event.target)));
  on(board, "contextmenu", (event) => {
    event.preventDefault();
  });
  board.addEventListener("wheel", zoom, { passive: true });
  onDrop(board, placeActor);
  addEventListener("resize", () => {
    if (viewed.scene) fitView(viewed.scene);
  });
}
