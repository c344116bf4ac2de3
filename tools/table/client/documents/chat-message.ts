import { asArray, asData, asText, type Data } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";
import { generation, isBroken, session } from "../core/session.ts";
import { unsupported } from "../core/strict.ts";
import { Roll } from "../dice/roll.ts";
import { applyMode, modeOption } from "../dice/roll-modes.ts";
import { h, iconButton, parseHTML } from "../html/dom.ts";
import { collection } from "../store/collections.ts";
import { Document } from "../store/document.ts";
import type { Participant } from "../store/participants.ts";
import type { Actor, ActorToken } from "./actor.ts";
import { enrich } from "./enrich.ts";
import { viewed } from "./scene.ts";
import { tokenLayer } from "./token.ts";
import { currentUser, User } from "./user.ts";

interface Speaking {
  actor?: Actor | null;
  token?: ActorToken | null;
  alias?: string;
}

export class ChatMessage extends Document {
  static override readonly documentName = "ChatMessage";
  declare speaker: { alias: string };
  declare flavor: string;
  declare content: string;
  declare whisper: string[];
  declare blind: boolean;
  declare timestamp: number;
  declare $rolls: Roll[] | undefined;

  static get applyRollMode(): typeof applyMode {
    return generation() === 13 ? applyMode : unsupported("ChatMessage.applyRollMode");
  }
  static get applyMode(): typeof applyMode {
    return generation() === 14 ? applyMode : unsupported("ChatMessage.applyMode");
  }

  /** With nobody named: the selected token, else the user's character, else the user. */
  static getSpeaker(given: Speaking = {}): Data {
    const selected = given.actor ? undefined : tokenLayer.value.controlled()[0]?.document;
    const named = given.token ?? given.actor?.token ?? selected;
    const actor = named ? named.actor : (given.actor ?? currentUser().character);
    const token = named ?? actor?.getDependentTokens({ scenes: viewed.scene ?? [] })[0];
    const alias = given.alias ?? token?.name ?? actor?.name ?? currentUser().name;
    return {
      scene: (token?.parent ?? viewed.scene)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias,
    };
  }

  static getWhisperRecipients(name: string): User[] {
    return collection(User).filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get author(): User | null {
    return collection(User).get(this._source["author"]) ?? null;
  }
  get isAuthor(): boolean {
    return this._source["author"] === session().userId;
  }
  get rolls(): Roll[] {
    return (this.$rolls ??= asArray(this._source["rolls"]).map((json) =>
      Roll.fromData(asData(JSON.parse(asText(json)))),
    ));
  }
  get isRoll(): boolean {
    return asArray(this._source["rolls"]).length > 0;
  }
  get $isAddressed(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(session().userId);
  }
  override get visible(): boolean {
    return this.$isAddressed || this.isAuthor || this.isRoll;
  }
  get isContentVisible(): boolean {
    return this.$isAddressed || (this.isAuthor && !(this.blind && this.isRoll));
  }

  override $level(user: Participant): number {
    return this._source["author"] === user.id ? 3 : 0;
  }

  override $read(data: Data): void {
    this.$rolls = undefined;
    super.$read(data);
  }

  override $clean(data: Data): Data {
    const source = super.$clean({ author: session().userId, timestamp: Date.now(), ...data });
    const rolls = asArray(source["rolls"]).map((roll) => {
      if (roll instanceof Roll && roll.total === undefined)
        throw new Error("A message's rolls must have been evaluated.");
      return typeof roll === "string" ? roll : JSON.stringify(roll);
    });
    const whisper = asArray(source["whisper"]).map((user) => (user instanceof Document ? user.id : user));
    return { ...source, rolls, whisper, ...(isBroken("dropFlavor") && { flavor: "" }) };
  }

  override _preCreate(data: Data, options: Data, user: Participant): Promise<unknown> {
    for (const key of ["user", "roll"]) if (key in data) unsupported(`ChatMessage field "${key}"`);
    const mode = modeOption(options);
    if (mode !== undefined) this.updateSource(applyMode({}, mode));
    return super._preCreate(data, options, user);
  }

  async $body(): Promise<DocumentFragment> {
    const isPrivate = !this.isContentVisible;
    if (!isPrivate && (!this.isRoll || parseHTML(this.content).childElementCount > 0)) return enrich(this.content);
    return parseHTML((await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join(""));
  }

  async renderHTML({ canDelete = currentUser().isGM } = {}): Promise<HTMLElement> {
    const shown = this.isContentVisible;
    const author = this.author?.name ?? "Unknown";
    const recipients = this.whisper.map((id) => collection(User).get(id)?.name).join(", ");
    const time = new Date(this.timestamp).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
    const flavor = shown ? this.flavor && enrich(this.flavor) : `${author} rolled in private`;
    const classes = ["chat-message message flexcol", recipients && "whisper", this.blind && "blind"]
      .filter(Boolean)
      .join(" ");
    const element = h(
      "li",
      { class: classes, "data-message-id": this.id },
      h(
        "header",
        { class: "message-header flexrow" },
        h("h4", { class: "message-sender", "aria-level": 2 }, (shown && this.speaker.alias) || author),
        h(
          "span",
          { class: "message-metadata" },
          h("time", { class: "message-timestamp" }, time),
          canDelete && iconButton("Delete message", "trash", () => this.delete(), { class: "message-delete icon" }),
        ),
        recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
        flavor && h("span", { class: "flavor-text" }, flavor),
      ),
      h("div", { class: isBroken("renamedContent") ? "message-body" : "message-content" }, await this.$body()),
    );
    Hooks.callAll("renderChatMessageHTML", this, element, {});
    return element;
  }
}
