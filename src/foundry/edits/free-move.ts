import type { Waypoint } from "../../referee/request.ts";

/** The GM's move that no rule hears of: it is made by code, which the veto on dragging lets through. */
export async function moveFreely(token: TokenDocument.Implementation, waypoints: Waypoint[]): Promise<void> {
  await token.move(waypoints);
}
