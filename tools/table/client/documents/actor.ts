import {
  applyChanges,
  asArray,
  asData,
  asText,
  type Data,
  deepClone,
  expandObject,
  getProperty,
  isData,
} from "../../common/data.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, type StatusEffect } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { generation } from "../core/session.ts";
import { Slot } from "../core/slot.ts";
import { Document } from "../store/document.ts";
import { documentClass } from "../store/document-config.ts";
import type { Participant } from "../store/participants.ts";
import { ITEM_PICTURE, PORTRAIT } from "../store/schemas.ts";

const SHOW_ICON_ALWAYS = 2;

interface Artwork {
  img: string;
  texture: { src: string };
}

/** A token, as its actor knows it. */
export interface ActorToken extends Document {
  readonly parent: Document;
  readonly actorId: string | null;
  readonly actorLink: boolean;
  readonly actor: Actor | null;
  readonly baseActor: Actor | null;
  readonly object: object | null;
}

interface SceneOfTokens extends Document {
  readonly tokens: Collection<ActorToken>;
}

/** Where an actor looks for its tokens. */
export const actorScenes = new Slot<{ all(): SceneOfTokens[]; viewed(): SceneOfTokens | undefined }>("its scenes");

function statusOf(id: string): StatusEffect {
  const status = CONFIG.statusEffects.find((each) => each.id === id);
  if (!status) throw new Error(`"${id}" is not a status effect.`);
  return status;
}

export class ActiveEffect extends Document {
  static override readonly documentName = "ActiveEffect";
  declare img: string | null;
  declare disabled: boolean;

  static fromStatusEffect(id: string): Promise<Document> {
    const { name, statuses = [], ...rest } = statusOf(id);
    const data = { ...rest, name: i18n.localize(name), statuses: [id, ...statuses] };
    return Promise.resolve(new (documentClass("ActiveEffect"))(data));
  }

  get statuses(): Set<string> {
    return new Set(asArray(this._source["statuses"]).map(asText));
  }

  get $showsIcon(): boolean {
    return (
      !this.disabled && (generation() === 14 ? this._source["showIcon"] === SHOW_ICON_ALWAYS : this.statuses.size > 0)
    );
  }

  get $isOverlay(): boolean {
    return this.getFlag("core", "overlay") === true;
  }
}

export class Item extends Document {
  static override readonly documentName = "Item";
  declare readonly parent: Actor | null;

  static getDefaultArtwork(data: Data): { img: string };
  static getDefaultArtwork(): { img: string } {
    return { img: ITEM_PICTURE };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  override $clean(data: Data): Data {
    return super.$clean({ ...data, img: data["img"] ?? (this.constructor as typeof Item).getDefaultArtwork(data).img });
  }
}

export class Actor extends Document {
  static override readonly documentName = "Actor";
  declare readonly parent: ActorToken | null;
  declare img: string;
  declare system: object;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;

  static getDefaultArtwork(data: Data): Artwork;
  static getDefaultArtwork(): Artwork {
    return { img: PORTRAIT, texture: { src: PORTRAIT } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): ActorToken | null {
    return this.parent;
  }

  $defaultArtwork(data: Data = this._source): Artwork {
    return (this.constructor as typeof Actor).getDefaultArtwork(data);
  }

  override $clean(data: Data): Data {
    const { img, texture } = this.$defaultArtwork(data);
    const prototypeToken = applyChanges({ texture }, deepClone(asData(data["prototypeToken"])));
    return super.$clean({ ...data, img: data["img"] ?? img, prototypeToken });
  }

  /** A portrait is copied to the token only over the default artwork. */
  #tokenArtFor(img: unknown): Data {
    const isDefault = getProperty(this.prototypeToken, "texture.src") === this.$defaultArtwork().texture.src;
    return isDefault && asText(img) ? { prototypeToken: { texture: { src: img } } } : {};
  }

  override $level(user: Participant): number {
    return this.parent ? (this.parent.baseActor?.$level(user) ?? 0) : super.$level(user);
  }

  override prepareData(): void {
    this.statuses = new Set();
    super.prepareData();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    for (const effect of this.effects)
      if (!effect.disabled) for (const status of effect.statuses) this.statuses.add(status);
  }

  override _preCreate(data: Data, options: Data, user: Participant): Promise<unknown> {
    if (!this.prototypeToken["name"]) this.updateSource({ "prototypeToken.name": this.name });
    this.updateSource(this.#tokenArtFor(data["img"]));
    return super._preCreate(data, options, user);
  }

  override _preUpdate(changes: Data, options: Data, user: Participant): Promise<unknown> {
    if (!this.isToken && !getProperty(changes, "prototypeToken.texture.src"))
      applyChanges(changes, this.#tokenArtFor(changes["img"]));
    return super._preUpdate(changes, options, user);
  }

  getRollData(): object {
    return this.system;
  }

  getDependentTokens({
    scenes = actorScenes.value.all(),
    linked = false,
  }: { scenes?: SceneOfTokens | SceneOfTokens[]; linked?: boolean } = {}): ActorToken[] {
    if (this.parent) return [scenes].flat().some((scene) => scene === this.parent?.parent) ? [this.parent] : [];
    return [scenes]
      .flat()
      .flatMap((scene) => scene.tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked)));
  }

  /** Only those on the scene that this client views. */
  getActiveTokens(linked = false, asDocuments = false): (object | null)[] {
    const tokens = this.getDependentTokens({ scenes: actorScenes.value.viewed() ?? [], linked });
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  getTokenDocument(data: Data = {}, context: { parent?: Document } = {}): Promise<Document> {
    const source = {
      ...deepClone(this.prototypeToken),
      name: asText(this.prototypeToken["name"]) || this.name,
      actorId: this.id,
    };
    return Promise.resolve(new (documentClass("Token"))(applyChanges(source, expandObject(data)), context));
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const { _id: fixedId } = statusOf(id);
    const existing = this.effects.filter((effect) =>
      fixedId ? effect.id === fixedId : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (existing.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map((effect) => effect.id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = await ActiveEffect.fromStatusEffect(id);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  /** A bar is kept between 0 and its maximum, unless the system overrides this. */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const held = getProperty(this.system, attribute);
    const wanted = isDelta ? Number(isData(held) ? held["value"] : held) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.max(0, Math.min(wanted, Number(asData(held)["max"]))) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }
}
