/** In grid squares, from the scene's top left. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Squares further than this from the middle are not tried, so that a vast scene costs no more than a small one. */
const FURTHEST = 40;

function span(from: number, length: number): number[] {
  const first = Math.floor(from);
  return Array.from({ length: Math.ceil(from + length) - first }, (_, step) => first + step);
}

function squaresOf({ x, y, width, height }: Area): { x: number; y: number }[] {
  return span(y, height).flatMap((row) => span(x, width).map((column) => ({ x: column, y: row })));
}

/** Finds each newcomer, of the given width, the free place nearest the middle of the scene; null if there is none. */
export function freeSquares(
  { columns, rows }: { columns: number; rows: number },
  standing: readonly Area[],
  widths: readonly number[],
): (Area | null)[] {
  const keysOf = (area: Area): string[] => squaresOf(area).map(({ x, y }) => `${x},${y}`);
  const taken = new Set(standing.flatMap(keysOf));
  const middle = { x: Math.floor(columns / 2), y: Math.floor(rows / 2) };
  const away = ({ x, y }: typeof middle): number => Math.hypot(x - middle.x, y - middle.y);
  const corners = squaresOf({
    x: middle.x - FURTHEST,
    y: middle.y - FURTHEST,
    width: 2 * FURTHEST,
    height: 2 * FURTHEST,
  })
    .filter(({ x, y }) => x >= 0 && y >= 0)
    .sort((a, b) => away(a) - away(b));
  return widths.map((width) => {
    const size = { width, height: width };
    const corner = corners.find(
      ({ x, y }) =>
        x + width <= columns && y + width <= rows && !keysOf({ x, y, ...size }).some((key) => taken.has(key)),
    );
    if (!corner) return null;
    for (const key of keysOf({ ...corner, ...size })) taken.add(key);
    return { ...corner, ...size };
  });
}
