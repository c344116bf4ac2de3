import { asText, type Data } from "../../common/data.ts";
import { session } from "../core/session.ts";
import { collection } from "../store/collections.ts";
import { Document } from "../store/document.ts";
import { ChatMessage } from "./chat-message.ts";
import { tokenLayer } from "./token.ts";
import { currentUser, User } from "./user.ts";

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
    return collection(User).get(this._source["author"]) ?? null;
  }
  get isAuthor(): boolean {
    return this._source["author"] === session().userId;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.visible) throw new Error(`You may not run the macro ${this.name}.`);
    if (this.type !== "script") return ChatMessage.create({ content: asText(this.command) });
    const token = tokenLayer.value.controlled()[0] ?? null;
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
