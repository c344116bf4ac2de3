import { ASSISTANT_ROLE } from "../../common/protocol.ts";
import { online, session } from "../core/session.ts";
import { unsupported } from "../core/strict.ts";
import { collection } from "../store/collections.ts";
import { Document } from "../store/document.ts";
import { Actor } from "./actor.ts";
import { type Placeable, tokenLayer } from "./token.ts";

const PLAYER_MAY: Record<string, boolean> = {
  MACRO_SCRIPT: true,
  MESSAGE_WHISPER: true,
  ACTOR_CREATE: false,
  ITEM_CREATE: false,
  TOKEN_CREATE: false,
  TOKEN_DELETE: false,
  SETTINGS_MODIFY: false,
  FILES_BROWSE: false,
};

export const currentUser = (): User => collection(User).$need(session().userId);

/** Of the GMs who are online, the one with the highest role. */
export function activeGM(): User | null {
  return (
    collection(User)
      .filter((user) => user.active && user.isGM)
      .sort((a, b) => b.role - a.role)[0] ?? null
  );
}

export class User extends Document {
  static override readonly documentName = "User";
  declare role: number;
  declare hotbar: Record<string, string | null>;

  get isGM(): boolean {
    return this.role >= ASSISTANT_ROLE;
  }
  get isActiveGM(): boolean {
    return activeGM() === this;
  }
  get isSelf(): boolean {
    return this.id === session().userId;
  }
  get active(): boolean {
    return online.has(this.id);
  }
  get character(): Actor | null {
    return collection(Actor).get(this._source["character"]) ?? null;
  }
  get targets(): Set<Placeable> {
    return this.isSelf ? tokenLayer.value.targets : unsupported("targets of another user");
  }

  can(permission: string): boolean {
    return (PLAYER_MAY[permission] ?? unsupported(`permission "${permission}"`)) || this.isGM;
  }

  assignHotbarMacro(macro: Document | null, slot: number | string): Promise<unknown> {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }
}
