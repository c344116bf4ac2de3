import { gmsOnly } from "../../foundry/core/compat.ts";
import { t, warn } from "../../foundry/core/i18n.ts";
import { itemSheetOf, sheetOf } from "../../foundry/data/sheets.ts";
import { createBeginner, fillBlank, type FirstRoll, showRolls } from "../../foundry/edits/new-character.ts";
import { isBlank } from "../../rules/sheets/blank.ts";
import { isForSale } from "../../rules/sheets/prices.ts";
import { participantOf } from "../commands/holders.ts";
import { trade } from "../commands/trade.ts";
import { Draft, fetchMakings } from "./draft.ts";

interface Order {
  /** The blank character that is to become it. With none, a new actor is made. */
  readonly blank?: Actor.Implementation | undefined;
  readonly ownership?: Readonly<Record<string, number>> | undefined;
  /** It buys nothing yet, and has only what comes free with its class. */
  readonly keepsGold?: boolean;
}

/** The players learn of a retainer by hiring it. */
export async function tell({ name, role }: Draft, rolls: readonly FirstRoll[]): Promise<void> {
  if (!rolls.length) return;
  const audience = role === "retainer" && game.user.isGM ? gmsOnly() : undefined;
  await showRolls(name.trim() || game.user.name, rolls, audience);
}

/** Blank if there is none. */
export function obstacleTo({ blank }: Order): string {
  if (!blank) return game.user.can("ACTOR_CREATE") ? "" : t("Maker.mayNot");
  if (!blank.isOwner) return t("Notice.notYours");
  if (!game.actors.has(blank.id ?? "")) return t("Maker.gone", { name: blank.name });
  const { type, system } = sheetOf(blank);
  const isFree = type === "character" && isBlank(system, blank.items.map(itemSheetOf));
  return isFree ? "" : t("Block.hasSetOut", { on: blank.name });
}

/** Brings a draft into the world, and then asks the referee for its gold and its kit. Null, with a notice, if it cannot. */
export async function realise(draft: Draft, order: Order): Promise<Actor.Implementation | null> {
  const { calling, hitPoints, gold, data, makings } = draft;
  const obstacle = obstacleTo(order);
  if (obstacle || !calling || hitPoints === null || gold === null) {
    warn(obstacle || t("Maker.noClass"));
    return null;
  }
  if (!draft.name.trim()) draft.rollName();
  const sources = [calling, ...draft.spells].map(({ source }) => source);
  const beginner = {
    name: draft.name.trim(),
    img: calling.img,
    system: {
      class: data.class,
      // A blank character's size follows when its class arrives.
      ...(!order.blank && { size: data.size }),
      level: 1,
      abilities: data.abilities,
      alignment: t(`Maker.alignments.${draft.alignment}`),
      hp: { value: hitPoints, max: hitPoints },
    },
    items: makings.documents.filter(({ uuid }) => sources.includes(uuid)),
  };
  const kit = draft.kit.filter((ware) => !order.keepsGold || !isForSale(ware));
  const wares = kit.map(({ source }) => ({ source, count: 1 }));
  if (order.blank) await fillBlank(order.blank, beginner);
  const actor = order.blank ?? (await createBeginner(beginner, order.ownership));
  if (actor) await trade(actor, { do: "setOut", by: participantOf(actor).id, gold, wares });
  return actor;
}

/** A whole character of level 1, armed and armoured. Null, with a notice, if this user may not make one. */
export async function makeRandomCharacter(
  options: { readonly retainer?: boolean } & Pick<Order, "ownership"> = {},
): Promise<Actor.Implementation | null> {
  const draft = new Draft(await fetchMakings(), options.retainer ? "retainer" : "character");
  if (!obstacleTo({})) await tell(draft, await draft.rollTheRest());
  return realise(draft, { ownership: options.ownership });
}
