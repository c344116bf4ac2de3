/** In grid squares, from the scene's top left. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Squares further than this from the middle are not tried, so that a vast scene costs no more than a small one. */
const FURTHEST = 40;
/** The squares left clear around the party, where the scene has room. */
const BERTH = 6;

function span(from: number, length: number): number[] {
  const first = Math.floor(from);
  return Array.from({ length: Math.ceil(from + length) - first }, (_, step) => first + step);
}

function squaresOf({ x, y, width, height }: Area): { x: number; y: number }[] {
  return span(y, height).flatMap((row) => span(x, width).map((column) => ({ x: column, y: row })));
}

function gapBetween(a: Area, b: Area): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** Finds each newcomer, of the given width, the free place nearest the middle of the scene that is clear of the party; null if there is none. */
export function freeSquares(
  { columns, rows }: { columns: number; rows: number },
  standing: readonly Area[],
  widths: readonly number[],
  party: readonly Area[] = [],
): (Area | null)[] {
  const keysOf = (area: Area): string[] => squaresOf(area).map(({ x, y }) => `${x},${y}`);
  const taken = new Set(standing.flatMap(keysOf));
  const middle = { x: Math.floor(columns / 2), y: Math.floor(rows / 2) };
  const corners = squaresOf({
    x: middle.x - FURTHEST,
    y: middle.y - FURTHEST,
    width: 2 * FURTHEST,
    height: 2 * FURTHEST,
  })
    .filter(({ x, y }) => x >= 0 && y >= 0)
    .map((corner) => ({ ...corner, away: Math.hypot(corner.x - middle.x, corner.y - middle.y) }));
  const placesFor = (width: number): Area[] =>
    corners
      .filter(({ x, y }) => x + width <= columns && y + width <= rows)
      .map(({ x, y, away }) => {
        const area = { x, y, width, height: width };
        return { area, away, gap: party.reduce((least, member) => Math.min(least, gapBetween(area, member)), BERTH) };
      })
      .sort((a, b) => b.gap - a.gap || a.away - b.away)
      .map(({ area }) => area)
      .reverse();
  // The best place is last, and one that was once taken is never tried again.
  const places = new Map([...new Set(widths)].map((width) => [width, placesFor(width)]));
  return widths.map((width) => {
    const left = places.get(width) ?? [];
    let place = left.pop();
    while (place && keysOf(place).some((key) => taken.has(key))) place = left.pop();
    for (const key of place ? keysOf(place) : []) taken.add(key);
    return place ?? null;
  });
}
