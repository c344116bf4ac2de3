import type { TokenDocument } from "../documents/token.ts";
import { currentUser, table } from "../state.ts";

const lendsSight = (token: TokenDocument): boolean =>
  token.sight.enabled && token.testUserPermission(currentUser(), "OBSERVER");

/** Where a scene has token vision, a player sees it only through a token that has sight. Range and walls are not tested. */
export function isBlind(): boolean {
  const scene = table.viewedScene;
  return scene !== undefined && scene.tokenVision && !currentUser().isGM && !scene.tokens.some(lendsSight);
}
