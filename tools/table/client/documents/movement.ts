import { asData, asList, type Data, randomID } from "../../common/data.ts";
import type { Write } from "../../common/protocol.ts";
import type { Collection } from "../core/collection.ts";
import { answers, Hooks } from "../core/hooks.ts";
import { isBroken } from "../core/session.ts";
import type { Document } from "../store/document.ts";
import type { WallDocument } from "./wall.ts";

export interface Point {
  x: number;
  y: number;
}
type Waypoint = Point & Data;

/** A scene, as a token that stands on it knows it. */
export interface Ground extends Document {
  readonly grid: { size: number; isGridless: boolean };
  readonly walls: Collection<WallDocument>;
}

interface Mover extends Document, Point {
  readonly parent: Ground;
  readonly elevation: number;
  readonly width: number;
  readonly height: number;
  getCenterPoint(position: Point): Point;
}

/** These put a token down; they do not walk it there. */
const PLACING = ["undo", "paste", "config"];
const POSITION = ["x", "y", "elevation"];

const side = (a: Point, b: Point, c: Point): number => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

export function crosses(a: Point, b: Point, { c: [x0, y0, x1, y1] }: WallDocument): boolean {
  const [c, d] = [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== 0 && side(c, d, a) !== side(c, d, b);
}

function isBlocked(token: Mover, from: Point, to: Point): boolean {
  const [a, b] = [token.getCenterPoint(from), token.getCenterPoint(to)];
  return token.parent.walls.some((wall) => wall.move !== 0 && !wall.$isOpen && crosses(a, b, wall));
}

/** The last square on the way that can be reached without crossing a wall. */
function stopShort(token: Mover, from: Point, to: Point): Point {
  const { size } = token.parent.grid;
  const [columns, rows] = [(to.x - from.x) / size, (to.y - from.y) / size];
  const steps = Math.ceil(Math.max(Math.abs(columns), Math.abs(rows)));
  let reached = { x: from.x, y: from.y };
  for (let step = 1; step < steps; step++) {
    const next = {
      x: from.x + Math.round((columns * step) / steps) * size,
      y: from.y + Math.round((rows * step) / steps) * size,
    };
    if (isBlocked(token, reached, next)) break;
    reached = next;
  }
  return reached;
}

function walk(
  token: Mover,
  origin: Waypoint,
  wanted: Data[],
  ignoreWalls: boolean,
): { passed: Waypoint[]; constrained: boolean } {
  const passed: Waypoint[] = [];
  for (const given of wanted) {
    const from = passed.at(-1) ?? origin;
    const to: Waypoint = { ...from, action: "walk", snapped: false, explicit: true, ...given };
    if (!ignoreWalls && to["action"] !== "displace" && isBlocked(token, from, to)) {
      const stop = stopShort(token, from, to);
      if (stop.x !== from.x || stop.y !== from.y) passed.push({ ...to, ...stop });
      return { passed, constrained: true };
    }
    passed.push({ ...to, x: Math.round(to.x), y: Math.round(to.y) });
  }
  return { passed, constrained: false };
}

async function isAllowed(args: unknown[]): Promise<boolean> {
  if (isBroken("awaitedVeto")) return !(await Promise.all(answers("preMoveToken", args))).includes(false);
  return Hooks.call("preMoveToken", ...args) || isBroken("ignoreMoveVeto");
}

/** Makes an update's change of position into a movement: walls may shorten it, and a listener may veto it. */
export async function planMovement(token: Mover, changed: Data, write: Write): Promise<void> {
  const asked = Object.fromEntries(Object.entries(changed).filter(([key]) => POSITION.includes(key)));
  if (Object.entries(asked).every(([key, value]) => token._source[key] === value)) return;
  for (const key of POSITION) Reflect.deleteProperty(changed, key);

  const { method = "api", waypoints = [asked], ignoreWalls = false } = asData(write.options["$move"]);
  const { x, y, elevation, width, height } = token;
  const origin = { x, y, elevation, width, height, ...("level" in token._source && { level: token._source["level"] }) };
  const { passed, constrained } = walk(
    token,
    origin,
    asList(waypoints),
    (ignoreWalls === true && !isBroken("solidWalls")) || PLACING.includes(String(method)),
  );
  const last = passed.at(-1);
  if (!last) return;
  const destination = { ...origin, x: last.x, y: last.y, elevation: last["elevation"] };
  const movement = {
    id: randomID(),
    chain: [],
    origin,
    destination,
    passed: { waypoints: passed },
    pending: { waypoints: [] },
    method,
    constrained,
  };
  if (!(await isAllowed([token, structuredClone(movement), write.options]))) return;

  for (const [key, value] of Object.entries(destination)) if (token._source[key] !== value) changed[key] = value;
  if (method === "dragging" || method === "keyboard")
    changed["rotation"] = (Math.round((Math.atan2(x - last.x, last.y - y) * 180) / Math.PI) + 360) % 360;
  write.movements = { ...write.movements, [token.id]: movement };
}
