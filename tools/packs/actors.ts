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
import { type Fields, sheetData } from "./sheet-data.ts";
import { at, Slug, type Sources, Words } from "./sources.ts";

/** Every other key of an entry is a field of its sheet. `items` has each item's slug, with any overrides. */
const ActorSource = v.looseObject({
  name: Words,
  icon: Words,
  items: v.record(Slug, v.nullish(v.record(v.string(), v.unknown()), {})),
  conditions: v.optional(v.array(v.picklist(CONDITION_NAMES)), []),
});

const SHOWN = { onHover: 30, toOwner: 40, always: 50 };
const FRIENDLY = 1;
const HOSTILE = -1;

const TOKENS = {
  character: { actorLink: true, disposition: FRIENDLY, displayBars: SHOWN.always, sight: { enabled: true } },
  monster: { actorLink: false, disposition: HOSTILE, displayBars: SHOWN.toOwner, appendNumber: true },
};

/** An actor that can be made at any address: in its own pack, or inside an Adventure. */
export interface Role {
  readonly token: Fields & { readonly name: string; readonly actorLink: boolean };
  actorAt(address: string): Document;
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
  return Object.entries(items).map(([slug, overrides]) =>
    at(slug, () => {
      const template = catalogue.get(slug);
      if (!template) throw new Error("there is no such item");
      const asListed = type === "monster" && template.type === "weapon";
      return itemAt(`${address}/${slug}`, template, { ...(asListed && { asListed }), ...overrides });
    }),
  );
}

/** The actors of one pack, by slug. */
export function readActors(sources: Sources, icons: Icons, catalogue: Catalogue, type: ActorType): Map<string, Role> {
  const pack = `${type}s`;
  const roles = sources.each(`${pack}.yml`, ActorSource, ({ name, icon, items, conditions, ...written }, slug) => {
    const system = systemOf(type, written);
    const img = icons.add(`${pack}/${slug}`, icon, "blood", "token");
    const squares = spacesAcross(system.size);
    const token = {
      ...TOKENS[type],
      name,
      width: squares,
      height: squares,
      texture: { src: img },
      lockRotation: true,
      displayName: SHOWN.onHover,
      bar1: { attribute: "hp" },
    };
    const actorAt = (address: string): Document =>
      documentAt(address, {
        name,
        type,
        img,
        system,
        prototypeToken: token,
        items: inOrder(at(`${pack}.yml: ${slug}`, () => itemsAt(address, type, items, catalogue))),
        effects: conditions.map((condition) => effectAt(`${address}/${condition}`, condition)),
      });
    return [slug, { token, actorAt }] as const;
  });
  return new Map(roles);
}
