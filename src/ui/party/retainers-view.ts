import { t } from "../../foundry/core/i18n.ts";
import { copperFor } from "../../rules/model/coins.ts";
import type { RetainerRow, RetainersView } from "../contexts/party.ts";
import { priceText } from "../format/coins.ts";
import { shareText } from "../format/earnings.ts";
import { present } from "../sheets/views/rows.ts";
import type { Member } from "./members.ts";
import { pageButton, personOf, rowButton } from "./rows.ts";

function retainerRows(member: Member): RetainerRow[] {
  const { actor, known, employer, isDead, creature } = member;
  if (!employer || !creature.affairs) return [];
  const { wage, share, loyalty, arrears } = creature.affairs;
  const { isGM } = game.user;
  const row = {
    person: personOf(member),
    wage: priceText(copperFor(wage)),
    owed: isDead ? t("Condition.dead") : arrears ? t("Party.owed", { coins: priceText(arrears) }) : "",
    share: shareText(share),
    loyalty: isGM ? String(loyalty) : "",
    buttons: present(
      isGM && !isDead && rowButton("checkLoyalty", actor.uuid, known.name),
      employer.isOwner && rowButton("dismiss", actor.uuid, known.name),
    ),
  };
  return [row];
}

export function retainersView(members: readonly Member[]): RetainersView {
  const { isGM } = game.user;
  return {
    aside: t("Party.hint.wages"),
    buttons: present(isGM && pageButton("hire")),
    rows: members.flatMap(retainerRows),
    empty: t("Party.empty.retainers"),
    showsLoyalty: isGM,
  };
}
