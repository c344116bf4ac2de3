import { asData, type Data, getProperty } from "../../common/data.ts";
import type { Write } from "../../common/protocol.ts";
import { byId, syntheticSource } from "../../common/world.ts";
import { Collection } from "../core/collection.ts";
import { generation, isBroken, session } from "../core/session.ts";
import { Slot } from "../core/slot.ts";
import { strict, unsupported } from "../core/strict.ts";
import { collection, loading } from "../store/collections.ts";
import { Document } from "../store/document.ts";
import { documentClass } from "../store/document-config.ts";
import { type Participant, participants } from "../store/participants.ts";
import { Actor } from "./actor.ts";
import type { LightData } from "./light.ts";
import { type Ground, planMovement, type Point } from "./movement.ts";

/** A token as the canvas draws it. */
export interface Placeable {
  readonly document: TokenDocument;
  readonly actor: Actor | null;
  control(): boolean;
}

interface TokenLayer {
  placeableOf(token: TokenDocument): Placeable | null;
  controlled(): Placeable[];
  readonly targets: Set<Placeable>;
}

/** A combat, as a token that joins it knows it. */
interface Encounter extends Document {
  readonly combatants: Collection<Document & { readonly tokenId: string | null; readonly token: TokenDocument | null }>;
}

export const tokenLayer = new Slot<TokenLayer>("a layer of tokens");
export const encounters = new Slot<{ viewed(): Encounter | null; create(): Promise<Encounter> }>("its combats");

/** A move ends with its animation, and a hidden tab animates nothing. */
function animation(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
    else resolve(undefined);
  });
}

export class TokenDocument extends Document {
  static override readonly documentName = "Token";
  declare readonly parent: Ground;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare light: LightData;
  declare sight: { enabled: boolean; range: number | null };
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare texture: { src: string };
  declare $synthetic: Actor | undefined;
  /** The delta from which the synthetic actor was built; nothing once the base actor has changed. */
  declare $builtFrom: string | undefined;

  static async createCombatants(
    tokens: TokenDocument[],
    { combat: given }: { combat?: Encounter } = {},
  ): Promise<Document[]> {
    let combat = given ?? encounters.value.viewed();
    if (!combat && !participants.value.current().isGM)
      throw new Error("There is no encounter to join, and only a GM can create one.");
    combat ??= await encounters.value.create();
    const { combatants } = combat;
    const joining = tokens.filter((token) => !combatants.some((combatant) => combatant.tokenId === token.id));
    return combat.createEmbeddedDocuments(
      "Combatant",
      joining.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden })),
    );
  }

  /** Before a token is created, v13 takes actor data through this, and v14 through the token's own `updateSource`. */
  get delta(): object {
    if (generation() === 14) unsupported("TokenDocument.delta");
    return strict("ActorDelta", { updateSource: (delta: Data) => this.#seed({ delta }) });
  }

  override updateSource(changes: Data): Data {
    if (!("delta" in changes)) return super.updateSource(changes);
    return generation() === 14 ? this.#seed(changes) : unsupported("updateSource of a token's delta");
  }

  #seed(changes: Data): Data {
    return super.updateSource(isBroken("dropDelta") ? {} : changes);
  }

  get baseActor(): Actor | null {
    return collection(Actor).get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    // While the world loads, v14 holds back an unlinked token's actor.
    if (generation() === 14 && !loading.isDone) return null;
    if (this.$builtFrom === undefined) this.$buildActor();
    return this.$synthetic ?? null;
  }

  get object(): Placeable | null {
    return tokenLayer.value.placeableOf(this);
  }

  get combatant(): Document | null {
    return encounters.value.viewed()?.combatants.find((combatant) => combatant.token === this) ?? null;
  }

  get $bar(): { attribute: string; value: number; max: number } | undefined {
    const attribute = getProperty(this._source, "bar1.attribute") ?? session().manifest.primaryTokenAttribute;
    if (typeof attribute !== "string") return undefined;
    const { value, max } = asData(getProperty(this.actor?.system, attribute));
    return typeof value === "number" && typeof max === "number" ? { attribute, value, max } : undefined;
  }

  $buildActor(): void {
    const base = byId(session().world.Actor, this.actorId);
    if (!base) return;
    const source = syntheticSource(base, this._source);
    this.$builtFrom = this.#deltaKey();
    this.$synthetic?.$read(source);
    this.$synthetic ??= new (documentClass("Actor"))(source, { parent: this, $unprepared: true }) as Actor;
    this.$synthetic.prepareData();
  }

  #deltaKey(): string {
    return JSON.stringify([this.actorId, this._source["delta"]]);
  }

  override prepareDerivedData(): void {
    if (this.$synthetic && this.$builtFrom !== this.#deltaKey()) this.$buildActor();
  }

  override $level(user: Participant): number {
    return this.baseActor?.$level(user) ?? 0;
  }

  override $childrenOf(type: string): Collection<Document> {
    if (type !== "Actor") return super.$childrenOf(type);
    return new Collection<Document>(this.actor ? [[this.actor.id, this.actor]] : []);
  }

  override $clean(data: Data): Data {
    const source = super.$clean(data);
    return { ...source, x: Math.round(Number(source["x"])), y: Math.round(Number(source["y"])) };
  }

  override async $beforeSend(changed: Data, write: Write): Promise<boolean> {
    await planMovement(this, changed, write);
    return true;
  }

  getCenterPoint({
    x = this.x,
    y = this.y,
    width = this.width,
    height = this.height,
    elevation = this.elevation,
  } = {}): Point & { elevation: number } {
    const { size } = this.parent.grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  /** Keys of the caller's own are not passed on to the hooks: nothing shows that Foundry does so. */
  async move(given: Data | Data[], { method = "api", constrainOptions }: Data = {}): Promise<boolean> {
    const waypoints = [given].flat();
    const { x, y, elevation } = waypoints.reduce((reached, waypoint) => ({ ...reached, ...waypoint }), {});
    const $move = { method, waypoints, ignoreWalls: asData(constrainOptions)["ignoreWalls"] };
    const moved = await this.update({ x, y, elevation }, { $move });
    if (moved && this.object) await animation();
    return (
      moved !== undefined && this.x === Math.round(Number(x ?? this.x)) && this.y === Math.round(Number(y ?? this.y))
    );
  }

  async toggleCombatant({ active = this.combatant === null } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return active;
  }
}
