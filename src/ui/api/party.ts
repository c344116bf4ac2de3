import * as v from "valibot";
import type { ActionReport } from "../../foundry/cards/reports.ts";
import { t } from "../../foundry/core/i18n.ts";
import { isParty } from "../../foundry/data/sheets.ts";
import { act } from "../../foundry/sending/act.ts";
import { mainParty } from "../../foundry/world/party.ts";
import { PARTY } from "../../rules/deals/party.ts";
import { Flag } from "../../rules/model/intent.ts";
import { checkedBy } from "./checked.ts";
import { ApiError } from "./who.ts";

export interface ReturnOptions {
  /** Days of rest. There are none unless they are asked for. */
  readonly days?: number;
  readonly emptyHanded?: boolean;
  readonly override?: boolean;
  /** By default the world's own. */
  readonly party?: Actor.Implementation;
}

const ReturnSchema = v.strictObject({ ...PARTY.intents.returnToTown.fields, override: Flag });

export async function returnToTown({ party: given, days = 0, ...more }: ReturnOptions): Promise<ActionReport> {
  const party = given ?? mainParty();
  if (!(party instanceof Actor) || !isParty(party) || party.pack) throw new ApiError(t("Api.noParty"));
  const fields = checkedBy(ReturnSchema, { ...more, days, party: party.uuid });
  return act({ do: "returnToTown", ...fields });
}
