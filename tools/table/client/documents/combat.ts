import { asText, type Data } from "../../common/data.ts";
import type { Write } from "../../common/protocol.ts";
import { DialogV2 } from "../apps/dialog.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, initiative } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { isBroken, session } from "../core/session.ts";
import { escapeHTML } from "../core/utils.ts";
import { Roll } from "../dice/roll.ts";
import { modeKey, modeName } from "../dice/roll-modes.ts";
import { collection } from "../store/collections.ts";
import { Document, type Operation } from "../store/document.ts";
import { documentClass } from "../store/document-config.ts";
import type { Participant } from "../store/participants.ts";
import { PORTRAIT } from "../store/schemas.ts";
import { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { Scene, viewed } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

/** The encounter in this client's tracker: one on the viewed scene, or on none. */
export function viewedCombat(): Combat | null {
  const here = collection(Combat).filter(({ scene }) => scene === null || scene === viewed.scene);
  return here.findLast((combat) => combat.active) ?? here[0] ?? null;
}

/** Begins an encounter on the viewed scene. */
export async function createCombat(): Promise<Combat> {
  return (await documentClass("Combat").create({ scene: viewed.scene?.id, active: true })) as Combat;
}

export class Combatant extends Document {
  static override readonly documentName = "Combatant";
  declare readonly parent: Combat;
  declare img: string;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  get combat(): Combat {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return collection(Scene).get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (collection(Actor).get(this.actorId) ?? null);
  }
  get isNPC(): boolean {
    return !this.actor?.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === true;
  }
  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override $level(user: Participant): number {
    return this.actor?.$level(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name = asText(this._source["name"]) || (this.token?.name ?? this.actor?.name ?? "Unknown");
    this.img = asText(this._source["img"]) || (this.token?.texture.src ?? this.actor?.img ?? PORTRAIT);
  }
}

export class Combat extends Document {
  static override readonly documentName = "Combat";
  declare round: number;
  declare turn: number | null;
  declare active: boolean;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];

  get scene(): Scene | null {
    return collection(Scene).get(this._source["scene"]) ?? null;
  }
  get started(): boolean {
    return this.round > 0;
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get settings(): { skipDefeated: boolean } {
    return {
      skipDefeated: session().world.Setting.some(({ key, value }) => key === "core.skipDefeated" && value === "true"),
    };
  }

  override prepareDerivedData(): void {
    const compare = this._sortCombatants.bind(undefined);
    this.turns = this.combatants.contents.sort(compare);
  }

  override delete(operation?: Operation): Promise<Document | undefined> {
    if (isBroken("forgetTurns")) this.turns = [];
    return super.delete(operation);
  }

  override $beforeSend(_changed: Data, write: Write): boolean {
    if (this.combatant) write.turnOf = this.combatant.id;
    return true;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  $firstTurnFrom(start: number): number {
    const { skipDefeated } = this.settings;
    return this.turns.findIndex((combatant, turn) => turn >= start && !(skipDefeated && combatant.isDefeated));
  }

  async $go(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    // A round takes its time either way, but the first takes none. An update of `round` without this takes none.
    const delta = isBroken("stillRounds") ? 0 : (Math.max(1, round) - Math.max(1, this.round)) * CONFIG.time.roundTime;
    const [changes, options] = [
      { round, turn },
      { direction, worldTime: { delta } },
    ];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this.$go("combatStart", 1, 0, 1);
  }
  nextTurn(): Promise<this> {
    const next = this.started ? this.$firstTurnFrom((this.turn ?? -1) + 1) : -1;
    return next < 0 ? this.nextRound() : this.$go("combatTurn", this.round, next, 1);
  }
  nextRound(): Promise<this> {
    return this.$go("combatRound", this.round + 1, Math.max(0, this.$firstTurnFrom(0)), 1);
  }
  previousTurn(): Promise<this> {
    return this.turn ? this.$go("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }
  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    return this.$go("combatRound", round, round === 0 ? null : Math.max(0, this.turns.length - 1), -1);
  }

  async endCombat(): Promise<this> {
    if (
      await DialogV2.confirm({
        window: { title: "End encounter" },
        content: "<p>End this encounter and empty the tracker?</p>",
      })
    )
      await this.delete();
    return this;
  }

  async activate(): Promise<this> {
    await Combat.updateDocuments(collection(Combat).map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  $unrolled(): Combatant[] {
    return this.combatants.filter((combatant) => combatant.isOwner && combatant.initiative === null);
  }
  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.$unrolled().map(({ id }) => id),
      options,
    );
  }
  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.$unrolled()
        .filter(({ isNPC }) => isNPC)
        .map(({ id }) => id),
      options,
    );
  }

  async rollInitiative(
    ids: string | string[],
    { formula = initiative.formula ?? session().manifest.initiative ?? "1d20" }: Data = {},
  ): Promise<this> {
    const updates: Data[] = [];
    for (const id of [ids].flat()) {
      const { actor, token, name, hidden } = this.combatants.$need(id);
      const roll = await new Roll(asText(formula), { ...actor?.getRollData() }).evaluate();
      const message = {
        speaker: ChatMessage.getSpeaker({ actor, token }),
        flavor: `${escapeHTML(name)} rolls for initiative`,
      };
      await roll.toMessage(message, hidden ? { [modeKey()]: modeName("gm") } : {});
      updates.push({ _id: id, initiative: roll.total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
}
