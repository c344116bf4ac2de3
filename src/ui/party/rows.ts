/** What the party's pages share. */
import { t } from "../../foundry/core/i18n.ts";
import type { PartyButton, PartyCommand, PersonView } from "../contexts/party.ts";
import { noteOf } from "../sheets/views/rows.ts";
import { callingOf, knownAs, type Member } from "./members.ts";

const ICONS = {
  forward: "arrow-up",
  back: "arrow-down",
  remove: "xmark",
  addMembers: "user-plus",
  hire: "handshake",
  checkLoyalty: "dice",
  dismiss: "door-open",
  takeItem: "hand",
  sellItem: "coins",
  deleteItem: "trash-can",
  takeCoins: "hand",
  giveCoins: "hand-holding",
  split: "scale-balanced",
  returnToTown: "house-chimney",
} satisfies Partial<Record<PartyCommand, string>>;

export function pageButton(command: keyof typeof ICONS): PartyButton {
  return { command, icon: ICONS[command], label: t(`Party.press.${command}`) };
}

/** For the member or the item with this name and `value`. */
export function rowButton(command: keyof typeof ICONS, value: string, name: string, look?: "quiet"): PartyButton {
  const button = pageButton(command);
  const spoken = t("Sheet.about", { label: button.label, name });
  return { ...button, value, ...(look ? { look, label: spoken } : { spoken }) };
}

export function personOf(member: Member): PersonView {
  const { actor, known, employer } = member;
  return {
    uuid: actor.uuid,
    name: known.name,
    img: known.img,
    note: noteOf(callingOf(member), employer && t("Party.serves", { name: knownAs(employer).name })),
    mayOpen: actor.testUserPermission(game.user, "LIMITED"),
  };
}
