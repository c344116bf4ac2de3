import { asText, type Data } from "../../common/data.ts";
import { ASSISTANT_ROLE } from "../../common/protocol.ts";
import type { Token } from "../canvas/token.ts";
import { collection, currentUser, session, table } from "../state.ts";
import { unsupported } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";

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

/** Of the GMs who are online, the one with the highest role. */
export function activeGM(): User | null {
  return (
    collection("User")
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
    return table.online.has(this.id);
  }
  get character(): Actor | null {
    return collection("Actor").get(this._source["character"]) ?? null;
  }
  get targets(): Set<Token> {
    return this.isSelf ? table.targets : unsupported("targets of another user");
  }

  can(permission: string): boolean {
    return (PLAYER_MAY[permission] ?? unsupported(`permission "${permission}"`)) || this.isGM;
  }

  assignHotbarMacro(macro: Macro | null, slot: number | string): Promise<unknown> {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }
}

type Script = (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override readonly documentName = "Macro";
  declare type: string;
  declare img: string;
  declare command: string;

  override $clean(data: Data): Data {
    return super.$clean({ author: session().userId, ...data });
  }

  get author(): User | null {
    return collection("User").get(this._source["author"]) ?? null;
  }
  get isAuthor(): boolean {
    return this._source["author"] === session().userId;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.visible) throw new Error(`You may not run the macro ${this.name}.`);
    if (this.type !== "script") return ChatMessage.create({ content: asText(this.command) });
    const token = [...table.placeables.values()].find((each) => each.controlled) ?? null;
    const { character } = currentUser();
    const given = {
      speaker: ChatMessage.getSpeaker(),
      actor: token?.actor ?? character,
      token,
      character,
      scope,
      ...scope,
    };
    const AsyncFunction = Macro.prototype.execute.constructor as new (...source: string[]) => Script;
    return new AsyncFunction(...Object.keys(given), `{${this.command}\n}`).apply(this, Object.values(given));
  }
}
