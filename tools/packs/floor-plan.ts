/** Pictures of scenes. Foundry shows walls themselves only to the GM. */
import { floorOf, type Line, type Plan, wallsOf } from "./dungeon-plan.ts";
import { GLYPH_SIDE, type Icons } from "./icons.ts";

export const PIXELS_PER_SQUARE = 100;

interface Ground {
  /** In squares. */
  readonly width: number;
  readonly height: number;
  readonly colour: string;
}

const STONES = ["#7a7463", "#736d5d", "#807967", "#6d6858", "#777060"];

/** Varied, but the same in every build. */
function scatter(x: number, y: number, kinds: number): number {
  return (Math.imul(x * 73 + 11, y * 151 + 29) >>> 3) % kinds;
}

function flagstone([x, y]: readonly [number, number]): string {
  const fill = STONES[scatter(x, y, STONES.length)] ?? "";
  const crack = `<path d="M${x + 0.1} ${y + 0.3}l.25.1.1.25.3.1" fill="none" stroke="#4f4a3e" stroke-width=".02"/>`;
  return `<rect x="${x + 0.02}" y="${y + 0.02}" width=".96" height=".96" rx=".06" fill="${fill}"/>${scatter(y, x, 9) ? "" : crack}`;
}

function tufts({ width, height }: Ground): string {
  return Array.from({ length: width * height }, (_, square) => {
    const [x, y] = [square % width, Math.floor(square / width)];
    const at = `${x + 0.2 + scatter(x, y, 7) / 10} ${y + 0.3 + scatter(y, x, 6) / 10}`;
    return `M${at}l-.05-.12M${at}l.01-.15M${at}l.07-.11`;
  }).join("");
}

function pathOf(lines: readonly Line[]): string {
  return lines.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");
}

function masonry(walls: readonly Line[]): string {
  const path = pathOf(walls);
  return [
    `<g fill="none" stroke-linecap="square">`,
    `<path d="${path}" stroke="#000" stroke-opacity=".25" stroke-width=".5"/>`,
    `<path d="${path}" stroke="#2b2822" stroke-width=".3"/>`,
    `<path d="${path}" stroke="#a39a83" stroke-width=".22" stroke-dasharray=".22 .28"/>`,
    "</g>",
  ].join("");
}

function picture({ width, height, colour }: Ground, layers: readonly string[]): string {
  const size = `width="${width * PIXELS_PER_SQUARE}" height="${height * PIXELS_PER_SQUARE}"`;
  const ground = `<rect width="${width}" height="${height}" fill="${colour}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">${ground}${layers.join("")}</svg>\n`;
}

/** Walls that stand on grass, with flagstones between them. */
export function ruinPicture(ground: Ground, walls: readonly Line[]): string {
  const xs = walls.flatMap(([x1, , x2]) => [x1, x2]);
  const ys = walls.flatMap(([, y1, , y2]) => [y1, y2]);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return picture(ground, [
    `<path d="${tufts(ground)}" stroke="#000" stroke-opacity=".25" stroke-width=".02"/>`,
    ...floorOf({ rooms: [[left, top, Math.max(...xs) - left, Math.max(...ys) - top]], passages: [] }).map(flagstone),
    masonry(walls),
  ]);
}

function pool([x, y, width, height]: Line): string {
  const basin = `x="${x}" y="${y}" width="${width}" height="${height}" rx=".4"`;
  return `<rect ${basin} fill="#1f4148" stroke="#2b2822" stroke-width=".26"/><rect ${basin} fill="none" stroke="#a39a83" stroke-width=".14"/>`;
}

function roomNumber([x, y]: Line, index: number): string {
  const lettering = `font-family="Georgia, serif" font-size=".6" font-weight="bold" text-anchor="middle"`;
  return `<text x="${x + 0.6}" y="${y + 0.8}" ${lettering} fill="#2b2822" fill-opacity=".75">${index + 1}</text>`;
}

function furniture(icons: Icons, glyph: string, [x, y]: readonly [number, number]): string {
  return `<g color="#33291c" transform="translate(${x + 0.1} ${y + 0.1}) scale(${0.8 / GLYPH_SIDE})">${icons.glyph(glyph)}</g>`;
}

/** Players see it too, so it has no traps, and a secret door is drawn as wall. */
export function dungeonPicture(ground: Ground, plan: Plan, icons: Icons): string {
  const doors = (isSecret: boolean): Line[] =>
    plan.doors.filter(({ is }) => (is === "secret") === isSecret).map(({ at }) => at);
  const planks = pathOf(doors(false));
  return picture(ground, [
    ...floorOf(plan).map(flagstone),
    ...plan.pools.map(pool),
    ...Object.entries(plan.furniture).flatMap(([glyph, squares]) => squares.map((at) => furniture(icons, glyph, at))),
    `<path d="${planks}" stroke="#2b2822" stroke-width=".28"/><path d="${planks}" stroke="#9a6532" stroke-width=".18"/>`,
    masonry([...wallsOf(plan), ...doors(true)]),
    ...plan.rooms.map(roomNumber),
  ]);
}
