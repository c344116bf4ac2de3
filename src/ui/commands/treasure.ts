/** Rolling treasure from a monster's sheet or a closing card, and taking it. */
import { cardOf } from "../../foundry/cards/card.ts";
import { gmsOnly } from "../../foundry/core/compat.ts";
import { t, warn } from "../../foundry/core/i18n.ts";
import { isParty, sheetOf } from "../../foundry/data/sheets.ts";
import { secretFace } from "../../foundry/dice/rolls.ts";
import { formParty } from "../../foundry/edits/roster.ts";
import type { Sent } from "../../foundry/sending/act.ts";
import { treasureStock } from "../../foundry/setup/treasure-stock.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { mainParty } from "../../foundry/world/party.ts";
import type { Card } from "../../referee/card.ts";
import type { Reply } from "../../referee/request.ts";
import { rollHoard } from "../../rules/campaign/treasure-roll.ts";
import { holdingsOfBand, type Portion, readTreasure } from "../../rules/campaign/treasure-text.ts";
import { TYPE_LETTERS } from "../../rules/campaign/treasure-types.ts";
import type { Hoard } from "../../rules/deals/treasure.ts";
import { unnumbered } from "../../text/token-number.ts";
import { ask, button, goesAhead } from "../dialogs/dialogs.ts";
import { coinsText } from "../format/coins.ts";
import { raiseDeal } from "./deal.ts";

type Message = ChatMessage.Implementation;

/** Creatures of one kind, and their treasure as it is written. */
interface Band {
  readonly name: string;
  readonly treasure: string;
  readonly heads: number;
}

/** What one band carries, or keeps in its lair. */
interface Trove {
  readonly band: Band;
  readonly label: string;
  readonly portions: readonly Portion[];
}

export function unknownTypeText(unknown: string): string {
  return t("Treasure.unknown", { unknown, types: TYPE_LETTERS.join(", ") });
}

export function portionsText(portions: readonly Portion[]): string {
  const textOf = (portion: Portion): string => {
    if ("coin" in portion) return coinsText({ [portion.coin]: portion.count });
    return portion.count > 1 ? `${portion.type}\u00a0×${portion.count}` : portion.type;
  };
  return portions.map(textOf).join(" + ");
}

/** No die shows, since its sound or its number would tell the players something. */
export async function rolledHoard(portions: readonly Portion[]): Promise<Hoard> {
  return rollHoard(portions, await treasureStock(), secretFace);
}

/** For the GMs alone, whatever the roll mode. */
export function postHoard(hoard: Hoard, about: string, from?: string): Promise<Sent | null> {
  return raiseDeal({ do: "hoard", hoard, about, ...(from && { from }) }, gmsOnly());
}

function trovesOf(band: Band): Trove[] {
  const { name, treasure, heads } = band;
  const reading = readTreasure(treasure);
  if ("unknown" in reading) {
    warn(t("Treasure.whose", { name, problem: unknownTypeText(reading.unknown) }));
    return [];
  }
  const holdings = holdingsOfBand(reading.portions, heads);
  return (["carried", "lair"] as const)
    .map((where) => ({ band, where, portions: holdings[where] }))
    .filter(({ portions }) => portions.length)
    .map((trove) => ({ ...trove, label: t(`Treasure.${trove.where}`, { name, types: portionsText(trove.portions) }) }));
}

/** The GM is asked only if some monster has both a purse and a lair. */
async function chosenAmong(troves: readonly Trove[]): Promise<readonly Trove[]> {
  if (new Set(troves.map(({ band }) => band)).size === troves.length) return troves;
  const many = troves.map(({ label }, place) => ({ value: String(place), label, chosen: true }));
  const answers = await ask({
    title: "Treasure.roll",
    fields: [{ name: "troves", label: t("Treasure.which"), many }],
    buttons: [button("roll", "Treasure.roll")],
    check: (given) => (given.tick("troves") ? null : { name: "troves", text: t("Treasure.noneTicked") }),
  });
  return troves.filter((_, place) => answers?.all("troves").includes(String(place)));
}

async function rollFor(bands: readonly Band[], from?: string): Promise<void> {
  const troves = bands.flatMap(trovesOf);
  if (!troves.length && bands.every(({ treasure }) => "portions" in readTreasure(treasure))) warn(t("Treasure.none"));
  const chosen = await chosenAmong(troves);
  if (!chosen.length) return;
  const hoard = await rolledHoard(chosen.flatMap(({ portions }) => portions));
  await postHoard(hoard, chosen.map(({ label }) => label).join(" · "), from);
}

export async function rollMonstersTreasure(actor: Actor.Implementation): Promise<void> {
  const { type, system } = sheetOf(actor);
  if (type === "monster") await rollFor([{ name: actor.name, treasure: system.treasure, heads: 1 }]);
}

/** A token that has been cleared away is known by its name, less its number. */
function bandsOn({ events, cast }: Card): Band[] {
  const bands = new Map<string, Band>();
  for (const { type, on } of events) {
    const { name: own = "", treasure } = cast[on] ?? {};
    if (type !== "defeated" || !treasure) continue;
    const name = unnumbered(findParticipant(on)?.actor.name ?? own);
    const key = `${name}\n${treasure}`;
    bands.set(key, { name, treasure, heads: (bands.get(key)?.heads ?? 0) + 1 });
  }
  return [...bands.values()];
}

function hasBeenRolled(closing: Message): boolean {
  return game.messages.contents.some((message) => {
    const card = message.timestamp >= closing.timestamp ? cardOf(message) : null;
    return card?.state === "applied" && card.intent.do === "hoard" && card.intent.from === closing.id;
  });
}

export async function rollSpoils(closing: Message): Promise<null> {
  const card = cardOf(closing);
  const doubt = hasBeenRolled(closing) ? t("Treasure.rolledAlready") : "";
  if (card && (await goesAhead(doubt))) await rollFor(bandsOn(card), closing.id ?? undefined);
  return null;
}

/** The one party, the GM's choice of several, or a new one. */
async function takers(): Promise<string | undefined> {
  const [main, parties] = [mainParty(), game.actors.filter(isParty)];
  if (parties.length === 1) return main?.uuid;
  const title = "Offer.takeHoard";
  if (!main) {
    const isWanted = await ask({ title, text: t("Treasure.noParty"), buttons: [button("form", "Treasure.form")] });
    return isWanted ? (mainParty() ?? (await formParty())).uuid : undefined;
  }
  const one = parties.map(({ uuid, name }) => ({ value: uuid, label: name, chosen: uuid === main.uuid }));
  const fields = [{ name: "party", label: t("Treasure.party"), one }];
  return (await ask({ title, fields, buttons: [button("take", title)] }))?.text("party");
}

export async function lootReply(offer: number): Promise<Reply | null> {
  const party = await takers();
  return party ? { do: "take", offer, party } : null;
}
