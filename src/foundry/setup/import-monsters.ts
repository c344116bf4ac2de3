import type { ActorSource } from "../../forecast/runs/entrant.ts";
import { readStatBlocks } from "../../statblock/read.ts";
import { type NewMonster, toMonster } from "../../statblock/to-monster.ts";
import type { NewPower } from "../../statblock/to-powers.ts";
import type { Reminder } from "../../statblock/model/powers.ts";
import { type Format, FORMATS, type Reading, type Refusal } from "../../statblock/model/types.ts";
import { t, warn } from "../core/i18n.ts";
import { defaultIcon, systemPath } from "../core/system.ts";
import { type Newcomer, placeTokens } from "./place-tokens.ts";
import { tokenNames } from "./token-names.ts";
import { spacesAcross } from "../../rules/mechanics/distance.ts";

/** More than this from one paste is a bestiary or a slip of the finger, and would swamp the scene. */
export const MOST_TOKENS = 500;

export function monsterName({ name }: { name: string }): string {
  return name || t("Importer.unnamed");
}

function capitalised(name: string): string {
  return name.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function powerName({ name, family }: Pick<Reminder, "name" | "family">): string {
  return capitalised(name) || t(`Importer.families.${family ?? "other"}`);
}

export function refusalText(refusal: Refusal): string {
  const words = {
    limit: "limit" in refusal ? refusal.limit : "",
    character: "character" in refusal ? refusal.character : "",
  };
  return t(`Importer.problem.${refusal.problem}`, words);
}

function powerData({ words, unplayed, system }: NewPower): object {
  const rest = unplayed && t("Importer.unplayed", { words: unplayed });
  return { ...system, description: [words, rest].filter(Boolean).join("\n") };
}

export function monsterSource(monster: NewMonster): ActorSource {
  const { system, attacks, powers, traits, look } = monster;
  const name = monsterName(monster);
  const img = look ? systemPath(`icons/monsters/${look}.svg`) : defaultIcon("monster");
  const items = [
    ...attacks.map((attack) => ({
      type: "weapon" as const,
      name: capitalised(attack.name) || t("Importer.attack"),
      system: attack.system,
    })),
    ...powers.map((power) => ({ type: "power" as const, name: powerName(power), system: powerData(power) })),
    ...traits.map((trait) => ({ type: "trait" as const, name: t(`Sheet.choice.trait.${trait}`), system: { trait } })),
  ];
  return { type: "monster", name, img, system, items };
}

function actorData(monster: NewMonster): Actor.CreateData {
  const { name, img, items } = monsterSource(monster);
  const { system } = monster;
  const across = spacesAcross(system.size ?? "medium");
  return {
    type: "monster" as Actor.SubType,
    name,
    img,
    system,
    items: items.map((item, sort) => ({
      ...item,
      type: item.type as Item.SubType,
      img: defaultIcon(item.type),
      sort,
    })),
    prototypeToken: { name, width: across, height: across, lockRotation: true, texture: { src: img } },
  };
}

function newcomersOf(actor: Actor.Implementation, hp: NewMonster["hp"], namesInUse: Set<string>): Newcomer[] {
  return tokenNames(actor.name, hp.length, namesInUse).map((name, index) => ({ actor, name, hp: hp[index] ?? null }));
}

/** Makes an actor for each reading and, if given a scene, a token there for each creature listed. */
export async function createMonsters(
  readings: readonly Reading[],
  scene: Scene.Implementation | null | undefined,
  hidden: boolean,
): Promise<Actor.Implementation[]> {
  if (!game.user.isGM) throw new Error(t("Importer.onlyGM"));
  // Each is found again by its id, since Foundry leaves out any that it refuses.
  const monsters = new Map(readings.map((reading) => [foundry.utils.randomID(), toMonster(reading)]));
  const sources = [...monsters].map(([_id, monster]) => ({ ...actorData(monster), _id }));
  const actors = await Actor.createDocuments(sources, { keepId: true });
  if (!scene) return actors;
  const names = new Set(scene.tokens.map(({ name }) => name));
  const newcomers: Newcomer[] = [];
  let wanted = 0;
  for (const [id, { hp }] of monsters) {
    const actor = game.actors.get(id);
    if (!actor) continue;
    wanted += hp.length;
    if (newcomers.length < MOST_TOKENS) newcomers.push(...newcomersOf(actor, hp, names));
  }
  const placed = await placeTokens(scene, newcomers.slice(0, MOST_TOKENS), hidden);
  if (placed < wanted) warn(t("Importer.noRoom", { placed, wanted, limit: MOST_TOKENS }));
  return actors;
}

export interface ImportOptions {
  /** Read every block in this format, and not the one detected. */
  readonly format?: Format;
  /** Also put a token for each creature on the scene in view. */
  readonly place?: boolean;
  /** Hide those tokens from the players. */
  readonly hidden?: boolean;
}

/** Makes monsters from pasted stat blocks. Throws, having made nothing, if there are none in the text. */
export async function importStatBlocks(
  text: string,
  { format, place = false, hidden = false }: ImportOptions = {},
): Promise<Actor.Implementation[]> {
  if (format !== undefined && !FORMATS.includes(format))
    throw new Error(t("Importer.unknownFormat", { format, formats: FORMATS.join(", ") }));
  const result = readStatBlocks(text, { format });
  if (!result.ok) throw new Error(refusalText(result));
  // With no preview, this is the only word that the GM gets of it.
  const lost = result.creatures.flatMap(({ warnings }) => warnings).find((warning) => warning.code === "undecoded");
  if (lost) warn(t("Importer.warning.undecoded", lost));
  const scene = place ? game.scenes.viewed : null;
  if (place && !scene) warn(t("Importer.noScene"));
  return createMonsters(result.creatures, scene, hidden);
}
