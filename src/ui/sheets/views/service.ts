import { t } from "../../../foundry/core/i18n.ts";
import { tokenless } from "../../../foundry/world/participants.ts";
import { employerOf } from "../../../foundry/world/party.ts";
import { identityOf, nameFor } from "../../../foundry/world/secrets.ts";
import { copperFor } from "../../../rules/model/coins.ts";
import type { CharacterData } from "../../../rules/sheets/actors.ts";
import type { FieldGroup } from "../../contexts/sheet-controls.ts";
import { priceText } from "../../format/coins.ts";
import { shareText } from "../../format/earnings.ts";
import { fieldGroup } from "./fields.ts";
import { present } from "./rows.ts";
import type { Subject } from "./subject.ts";

/** A retainer's terms. Only the GM changes them, or sees its loyalty. */
export function serviceGroups({ actor, field }: Subject, { service }: CharacterData): FieldGroup[] {
  const employer = employerOf(actor);
  if (!employer) return [];
  const terms = t("Sheet.service.terms", {
    name: nameFor(identityOf(tokenless(employer))),
    wage: priceText(copperFor(service.wage)),
    share: shareText(service.share),
  });
  const owed = service.arrears && t("Sheet.service.owed", { coins: priceText(service.arrears) });
  const fields = [
    field("service.wage", { label: t("Party.hire.wage") }),
    field("service.share", { label: t("Party.column.share") }),
    field("service.loyalty", { label: t("Party.column.loyalty") }),
  ];
  return [fieldGroup("service", game.user.isGM ? fields : [], present(terms, owed).join(" "))];
}
