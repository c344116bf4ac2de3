import { t } from "../../foundry/core/i18n.ts";
import { coinsFor, worthOf } from "../../rules/model/coins.ts";
import { feetATurn } from "../../rules/sheets/exploring.ts";
import type { PartyData } from "../../rules/sheets/party.ts";
import type { LabelledText } from "../contexts/common.ts";
import type { PartyPages, PartyView } from "../contexts/party.ts";
import { coinsText } from "../format/coins.ts";
import { xpText } from "../format/earnings.ts";
import { fieldsOf } from "../sheets/views/fields.ts";
import { noteOf, present } from "../sheets/views/rows.ts";
import { fallenView } from "../story/fallen-view.ts";
import { lootView } from "./loot-view.ts";
import { marchView } from "./march-view.ts";
import { type Member, membersKnown, paceOf } from "./members.ts";
import { retainersView } from "./retainers-view.ts";
import { pageButton } from "./rows.ts";

export const PARTY_TABS = ["march", "retainers", "loot", "fallen", "notes"] as const;
export type PartyTab = (typeof PARTY_TABS)[number];

function summaryOf(members: readonly Member[]): string {
  const kindOf = ({ isDead, employer, burden }: Member): string =>
    isDead ? "dead" : employer ? "retainer" : burden ? "adventurer" : "beast";
  const counts = (["adventurer", "retainer", "beast", "dead"] as const).map((kind) => {
    const count = members.filter((member) => kindOf(member) === kind).length;
    return count && t(count === 1 ? `Party.one.${kind}` : `Party.many.${kind}`, { count });
  });
  return noteOf(...counts);
}

function figuresOf({ coins, unpaid }: PartyData, members: readonly Member[]): LabelledText[] {
  const feet = paceOf(members);
  return [
    { label: t("Party.figure.pace"), text: feet === null ? "–" : t("Party.pace", { feet, turn: feetATurn(feet) }) },
    { label: t("Party.figure.coins"), text: coinsText({ gp: coinsFor(worthOf(coins)).gp }) },
    { label: t("Party.figure.unpaid"), text: xpText(unpaid.gold + unpaid.xp) },
  ];
}

export function partyView(
  party: Actor.Implementation,
  data: PartyData,
  tab: PartyTab,
  isEditable: boolean,
): Omit<PartyView, "announcement"> {
  const members = party.pack ? [] : membersKnown(party);
  const pages: Record<PartyTab, () => PartyPages> = {
    march: () => ({ march: marchView(members, isEditable) }),
    retainers: () => ({ retainers: retainersView(members) }),
    loot: () => ({ loot: lootView(party, data, members, isEditable) }),
    fallen: () => ({ fallen: fallenView(party) }),
    notes: () => ({ notes: fieldsOf(data)("notes", { kind: "area", placeholder: t("Party.hint.notes") }) }),
  };
  return {
    summary: summaryOf(members),
    buttons: present(game.user.isGM && { ...pageButton("returnToTown"), look: "primary" }),
    figures: figuresOf(data, members),
    tab,
    tabList: PARTY_TABS.map((id) => ({ id, label: t(`Party.tab.${id}`), active: id === tab })),
    ...pages[tab](),
  };
}
