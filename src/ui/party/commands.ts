/** What the buttons of the party's sheet do. */
import { t, warn } from "../../foundry/core/i18n.ts";
import { isParty } from "../../foundry/data/sheets.ts";
import { removeItem } from "../../foundry/edits/edits.ts";
import { placeMembers, removeMember } from "../../foundry/edits/roster.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { employerOf, membersOf } from "../../foundry/world/party.ts";
import { raiseDeal } from "../commands/deal.ts";
import { TRADE } from "../commands/load-trade.ts";
import type { PartyCommand } from "../contexts/party.ts";
import { agrees, ask, button } from "../dialogs/dialogs.ts";
import { showSheet } from "../rendering/show-sheet.ts";
import { hireFor } from "./hiring.ts";
import { moveCoins, takeItem } from "./loot-commands.ts";
import { knownAs } from "./members.ts";
import { askToReturn } from "./town.ts";

type AnyActor = Actor.Implementation;
type Command = (party: AnyActor, value: string) => Promise<unknown> | undefined;

/** The sheet is redrawn without one who has been deleted, so a late press does nothing. */
function withMember(job: (member: AnyActor, party: AnyActor) => Promise<unknown>): Command {
  return (party, uuid) => {
    const member = findParticipant(uuid)?.actor;
    return member && job(member, party);
  };
}

/** Characters come first, and the players' own are ticked. */
async function addMembers(party: AnyActor): Promise<void> {
  const members = membersOf(party);
  const rank = (actor: AnyActor): number => Number(actor.hasPlayerOwner) + Number(actor.prototypeToken.actorLink);
  const others = game.actors
    .filter((actor) => actor.visible && !isParty(actor) && !members.includes(actor))
    .toSorted((a, b) => rank(b) - rank(a) || a.name.localeCompare(b.name));
  if (!others.length) {
    warn(t("Party.nobodyToAdd"));
    return;
  }
  const many = others.map((actor) => ({
    value: actor.uuid,
    label: knownAs(actor).name,
    chosen: actor.hasPlayerOwner && !actor.statuses.has("dead"),
  }));
  const fields = [{ name: "who", label: t("Party.ask.who"), many }];
  const answers = await ask({ title: "Party.press.addMembers", fields, buttons: [button("add", "Enlist.add")] });
  const chosen = others.filter(({ uuid }) => answers?.all("who").includes(uuid));
  if (chosen.length) await placeMembers(party, chosen);
}

async function dismiss(retainer: AnyActor): Promise<void> {
  const employer = employerOf(retainer);
  const question = t("Party.ask.dismiss", { name: knownAs(retainer).name });
  if (employer && (await agrees("WPG.Title.dismiss", question)))
    await raiseDeal({ do: "dismiss", by: employer.uuid, target: retainer.uuid });
}

async function deleteItem(party: AnyActor, id: string): Promise<void> {
  const question = t("Party.ask.deleteItem", { name: party.items.get(id)?.name ?? "" });
  if (await agrees("WPG.Party.press.deleteItem", question)) await removeItem(party, id);
}

export const PARTY_COMMANDS: Record<Exclude<PartyCommand, "showTab" | "forward" | "back">, Command> = {
  openMember: withMember(showSheet),
  remove: withMember((member, party) => removeMember(party, member)),
  addMembers,
  hire: hireFor,
  checkLoyalty: (_party, by) => raiseDeal({ do: "loyalty", by }),
  dismiss: withMember(dismiss),
  openItem: (party, id) => showSheet(party.items.get(id)),
  takeItem,
  sellItem: (party, id) => TRADE.use(({ sellItem }) => sellItem(party, id)),
  deleteItem,
  takeCoins: (party) => moveCoins(party, "takeCoins"),
  giveCoins: (party) => moveCoins(party, "giveCoins"),
  split: async (party) => (await import("../commands/split.ts")).splitLoot(party),
  returnToTown: askToReturn,
};
