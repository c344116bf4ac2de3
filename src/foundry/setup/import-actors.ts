/** Makes actors of what was brought over from another system. */
import * as v from "valibot";
import { type FittedCharacter, fitCharacter, type Setting } from "../../convert/fit.ts";
import { furnish, laidOver, type Shelf, type ShelfItem } from "../../convert/furnish.ts";
import type { Conversion } from "../../convert/model/conversion.ts";
import type { Fact } from "../../convert/model/remarks.ts";
import { paragraphs } from "../../convert/systems/common.ts";
import type { Identity } from "../../convert/twins.ts";
import { factsText } from "../../convert/wording.ts";
import { ACTOR_SHEETS } from "../../rules/sheets/actors.ts";
import { t } from "../core/i18n.ts";
import { shippedPack } from "../core/packs.ts";
import { defaultIcon, SYSTEM_ID } from "../core/system.ts";
import { worldRules } from "../core/world-rules.ts";
import { OWN_WRITE } from "../data/sheets.ts";
import { monsterName, monsterSource } from "./import-monsters.ts";

/** Few enough that the progress bar moves, and that a failure leaves little in doubt. */
const AT_ONCE = 25;

/** By id, since a translation may have renamed them. */
export async function shelfFor(conversions: readonly Conversion[]): Promise<Shelf> {
  const packs = new Set(conversions.flatMap(({ items }) => items.flatMap(({ shipped }) => shipped?.pack ?? [])));
  const found = new Map<string, ShelfItem>();
  for (const pack of packs) {
    const documents = await shippedPack(pack)?.getDocuments();
    if (!documents) throw new Error(t("Welcome.packMissing"));
    for (const item of documents.filter((each) => each instanceof Item)) {
      const { name, img, flags, ...source } = item.toObject();
      const system: unknown = source.system;
      found.set(item.id ?? "", { name, img: img ?? "", system, flags });
    }
  }
  return ({ id }) => found.get(id);
}

export function settingWith(shelf: Shelf): Setting {
  return { rules: worldRules(), shelf, say: t };
}

export function worldActors(): (Identity & { readonly actor: Actor.Implementation })[] {
  return game.actors.map((actor) => ({
    actor,
    name: actor.name,
    type: actor.type,
    origin: actor.getFlag(SYSTEM_ID, "origin") ?? "",
  }));
}

interface Source {
  readonly type: string;
  readonly name: string;
  readonly img: string;
  readonly system: object;
  readonly items: readonly object[];
  readonly prototypeToken: object;
  readonly flags: object;
}

function itemData({
  type,
  name,
  img = "",
  system,
  flags = {},
}: {
  type: string;
  name: string;
  img?: string;
  system: unknown;
  flags?: object;
}): object {
  return { type, name, img: img || defaultIcon(type), system, flags };
}

function characterData({ system, items }: FittedCharacter): Pick<Source, "img" | "system" | "items"> {
  // Whoever employs it in this world still does, when it is replaced.
  const service = Object.fromEntries(
    Object.entries(system.service).filter(([key]) => ["loyalty", "share"].includes(key)),
  );
  return {
    img: items.find(({ type }) => type === "class")?.img ?? defaultIcon("character"),
    system: { ...system, service },
    items: items.map(itemData),
  };
}

function ownData(
  { creature, items }: Conversion,
  setting: Setting,
): ReturnType<typeof characterData> & { facts: readonly Fact[] } {
  if (creature.type === "character") {
    const fitted = fitCharacter(creature, items, setting);
    return { ...characterData(fitted), facts: fitted.facts };
  }
  const data = monsterSource(creature.monster);
  const carried = items.map((item) => itemData(furnish(item, "", setting.shelf, t)));
  // Whole, so that nothing of a replaced monster stays.
  return {
    ...data,
    system: v.parse(ACTOR_SHEETS.monster, data.system),
    items: [...data.items.map(itemData), ...carried],
    facts: [],
  };
}

function sourceOf(conversion: Conversion, setting: Setting): Source {
  const own = ownData(conversion, setting);
  const [name, img] = [monsterName(conversion), conversion.img || own.img];
  const notes = paragraphs(conversion.notes, factsText(t, [...conversion.facts, ...own.facts]));
  return {
    type: conversion.creature.type,
    name,
    img,
    system: { ...own.system, notes },
    items: own.items.map((item, sort) => ({ ...item, sort })),
    prototypeToken: laidOver({ name, texture: { src: img } }, conversion.token),
    flags: { [SYSTEM_ID]: { origin: conversion.origin } },
  };
}

/** The id of the innermost of these folders. Those that the world lacks are made. */
async function folderAt([name, ...inner]: readonly string[], parent: string | null = null): Promise<string | null> {
  if (!name) return parent;
  const found = game.folders.find(
    (each) => each.type === "Actor" && each.name === name && each.toObject().folder === parent,
  );
  const [folder] = found ? [found] : await Folder.createDocuments([{ name, type: "Actor", folder: parent }]);
  return folderAt(inner, folder?.id ?? parent);
}

/** It keeps its id, and with that its tokens, its owners, its folder, its conditions and its place in the party. */
async function replace(
  actor: Actor.Implementation,
  { items, name, img, system, prototypeToken, flags }: Source,
): Promise<boolean> {
  const options: object = { ...OWN_WRITE };
  const update: object = { name, img, system, prototypeToken, flags };
  const old = actor.items.map(({ id }) => id ?? "");
  await actor.update(update, { ...options });
  if (old.length) await actor.deleteEmbeddedDocuments("Item", old, { ...options });
  if (old.some((id) => actor.items.has(id))) return false;
  await actor.createEmbeddedDocuments("Item", items as Item.CreateData[], { ...options });
  return actor.items.size >= items.length;
}

export interface Order {
  readonly conversion: Conversion;
  /** The actor that it replaces, if any. */
  readonly over: Actor.Implementation | null;
}

/** Tells `done` of each few as they land, with those of them that were not refused. */
export async function bringOver<Each extends Order>(
  orders: readonly Each[],
  shelf: Shelf,
  done: (tried: number, made: Each[]) => Promise<unknown>,
): Promise<void> {
  if (!game.user.isGM) throw new Error(t("Importer.onlyGM"));
  const setting = settingWith(shelf);
  for (let from = 0; from < orders.length; from += AT_ONCE) {
    const few = orders.slice(from, from + AT_ONCE);
    const made: Each[] = [];
    const fresh = new Map<string, Each>();
    const sources: object[] = [];
    for (const order of few) {
      const source = sourceOf(order.conversion, setting);
      const _id = foundry.utils.randomID();
      if (order.over && game.actors.has(order.over.id ?? "")) {
        if (await replace(order.over, source)) made.push(order);
        continue;
      }
      fresh.set(_id, order);
      sources.push({ ...source, _id, folder: await folderAt(order.conversion.folders) });
    }
    if (sources.length) await Actor.createDocuments(sources as Actor.CreateData[], { keepId: true });
    // Each is found again by its id, since Foundry leaves out any that it refuses.
    for (const [id, order] of fresh) if (game.actors.has(id)) made.push(order);
    await done(from + few.length, made);
  }
}
