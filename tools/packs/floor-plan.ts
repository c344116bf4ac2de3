type Wall = readonly [number, number, number, number];

interface Plan {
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

function flagstones(walls: readonly Wall[]): string {
  const xs = walls.flatMap(([x1, , x2]) => [x1, x2]);
  const ys = walls.flatMap(([, y1, , y2]) => [y1, y2]);
  const stones: string[] = [];
  for (let x = Math.min(...xs); x < Math.max(...xs); x++) {
    for (let y = Math.min(...ys); y < Math.max(...ys); y++) {
      const fill = STONES[scatter(x, y, STONES.length)] ?? "";
      stones.push(`<rect x="${x + 0.02}" y="${y + 0.02}" width=".96" height=".96" rx=".06" fill="${fill}"/>`);
      if (!scatter(y, x, 9))
        stones.push(
          `<path d="M${x + 0.1} ${y + 0.3}l.25.1.1.25.3.1" fill="none" stroke="#4f4a3e" stroke-width=".02"/>`,
        );
    }
  }
  return stones.join("");
}

function tufts({ width, height }: Plan): string {
  return Array.from({ length: width * height }, (_, square) => {
    const [x, y] = [square % width, Math.floor(square / width)];
    const at = `${x + 0.2 + scatter(x, y, 7) / 10} ${y + 0.3 + scatter(y, x, 6) / 10}`;
    return `M${at}l-.05-.12M${at}l.01-.15M${at}l.07-.11`;
  }).join("");
}

/** A picture of a scene's walls, with flagstones between them. Foundry shows walls themselves only to the GM. */
export function floorPlan(plan: Plan, walls: readonly Wall[], pixelsPerSquare: number): string {
  const { width, height, colour } = plan;
  const masonry = walls.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * pixelsPerSquare}" height="${height * pixelsPerSquare}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="${colour}"/>`,
    `<path d="${tufts(plan)}" stroke="#000" stroke-opacity=".25" stroke-width=".02"/>`,
    flagstones(walls),
    `<g fill="none" stroke-linecap="square">`,
    `<path d="${masonry}" stroke="#000" stroke-opacity=".25" stroke-width=".5"/>`,
    `<path d="${masonry}" stroke="#2b2822" stroke-width=".3"/>`,
    `<path d="${masonry}" stroke="#a39a83" stroke-width=".22" stroke-dasharray=".22 .28"/>`,
    "</g></svg>\n",
  ].join("");
}
