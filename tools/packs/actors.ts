import * as v from "valibot";
import { SYSTEM_ID } from "../../src/foundry/core/system.ts";
import { CONDITION_NAMES } from "../../src/rules/game/rulebook.ts";
import { spacesAcross } from "../../src/rules/mechanics/distance.ts";
import type { ConditionName } from "../../src/rules/model/condition.ts";
import { ACTOR_SHEETS, type ActorData, type ActorType } from "../../src/rules/sheets/actors.ts";
import { averageHitPoints, readHitDice } from "../../src/rules/sheets/hit-dice.ts";
import { type Document, documentAt, idAt, inOrder } from "./document.ts";
import { iconPath, type Icons } from "./icons.ts";
import { type Catalogue, itemAt } from "./items.ts";
import { word } from "./language.ts";
import { type Fields, merged, sheetData } from "./sheet-data.ts";
import { at, Slug, type Sources, valid, Words } from "./sources.ts";

/** Every other key of an entry is a field of its sheet. `items` has each item's slug, with any overrides. */
const ActorSource = v.looseObject({
  name: Words,
  icon: Words,
  items: v.record(Slug, v.nullish(v.record(v.string(), v.unknown()), {})),
  conditions: v.optional(v.array(v.picklist(CONDITION_NAMES)), []),
});

type ActorEntry = v.InferOutput<typeof ActorSource>;

/** An item's id comes from its key. With `like`, it is made from the item of that slug instead. */
const ItemUse = v.looseObject({ like: v.optional(Slug) });

const SHOWN = { onHover: 30, toOwner: 40, always: 50 };
const FRIENDLY = 1;
const HOSTILE = -1;

const TOKENS = {
  character: { actorLink: true, disposition: FRIENDLY, displayBars: SHOWN.always, sight: { enabled: true } },
  monster: { actorLink: false, disposition: HOSTILE, displayBars: SHOWN.toOwner, appendNumber: true },
};

/** Every monster sees in the dark, but for those of these files. Its token's sight stays off until a GM wants it. */
const NEED_LIGHT = /(?:people|animals)\.yml$/;
const INFRAVISION = { sight: { range: 60 } };

/** An actor that can be made at any address: in its own pack, or inside an Adventure. */
export interface Role {
  readonly token: Fields & { readonly name: string; readonly actorLink: boolean };
  /** `changes` are laid over its entry. */
  readonly actorAt: (address: string, changes?: Fields) => Document;
}

function systemOf(type: ActorType, written: Fields): ActorData<ActorType> {
  if (type === "character") return sheetData(ACTOR_SHEETS.character, written);
  const monster = sheetData(ACTOR_SHEETS.monster, written);
  const hp = averageHitPoints(readHitDice(monster.hitDice)?.formula ?? "");
  return "hp" in written ? monster : { ...monster, hp: { value: hp, max: hp } };
}

function effectAt(address: string, name: ConditionName): Document {
  return documentAt(address, {
    name: word(`Condition.${name}`),
    img: iconPath(`conditions/${name}`),
    statuses: [name],
    flags: { [SYSTEM_ID]: { condition: JSON.stringify({ id: idAt(address), name }) } },
  });
}

function itemsAt(address: string, type: ActorType, items: Record<string, Fields>, catalogue: Catalogue): Document[] {
  return Object.entries(items).map(([slug, use]) =>
    at(slug, () => {
      const { like = slug, ...overrides } = valid(ItemUse, use);
      const template = catalogue.get(like);
      if (!template) throw new Error("there is no such item");
      const asListed = type === "monster" && template.type === "weapon";
      return itemAt(`${address}/${slug}`, template, { ...(asListed && { asListed }), ...overrides });
    }),
  );
}

function sheetFields(entry: ActorEntry): Fields {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => !(key in ActorSource.entries)));
}

function roleOf(entry: ActorEntry, type: ActorType, img: string, catalogue: Catalogue, seesInDark: boolean): Role {
  const squares = spacesAcross(systemOf(type, sheetFields(entry)).size);
  const token = {
    ...TOKENS[type],
    ...(seesInDark && INFRAVISION),
    name: entry.name,
    width: squares,
    height: squares,
    texture: { src: img },
    lockRotation: true,
    displayName: SHOWN.onHover,
    bar1: { attribute: "hp" },
  };
  const actorAt = (address: string, changes: Fields = {}): Document => {
    const changed = valid(ActorSource, merged(entry, changes));
    return documentAt(address, {
      name: changed.name,
      type,
      img,
      system: systemOf(type, sheetFields(changed)),
      prototypeToken: token,
      items: inOrder(itemsAt(address, type, changed.items, catalogue)),
      effects: changed.conditions.map((condition) => effectAt(`${address}/${condition}`, condition)),
    });
  };
  return { token, actorAt };
}

/** The actors of one pack, by slug. */
export function readActors(sources: Sources, icons: Icons, catalogue: Catalogue, type: ActorType): Map<string, Role> {
  const pack = `${type}s`;
  const roles = new Map<string, Role>();
  for (const file of sources.filesOf(pack)) {
    sources.each(file, ActorSource, (entry, slug) => {
      if (roles.has(slug)) throw new Error(`another ${type} has this slug`);
      const img = icons.add(`${pack}/${slug}`, entry.icon, "blood", "token");
      const { token, actorAt } = roleOf(entry, type, img, catalogue, type === "monster" && !NEED_LIGHT.test(file));
      roles.set(slug, { token, actorAt: (...given) => at(`${file}: ${slug}`, () => actorAt(...given)) });
    });
  }
  return roles;
}
