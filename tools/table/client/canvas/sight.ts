import { viewed } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser } from "../documents/user.ts";

const lendsSight = (token: TokenDocument): boolean =>
  token.sight.enabled && token.testUserPermission(currentUser(), "OBSERVER");

/** Where a scene has token vision, a player sees it only through a token that has sight. Range and walls are not tested. */
export function isBlind(): boolean {
  const scene = viewed.scene;
  return scene !== undefined && scene.tokenVision && !currentUser().isGM && !scene.tokens.some(lendsSight);
}
