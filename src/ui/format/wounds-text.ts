import { t } from "../../foundry/core/i18n.ts";
import { readRounds } from "../../rules/mechanics/read-rounds.ts";
import type { CriticalRow } from "../../rules/packets/critical-table/rows.ts";

export function woundsText({ wounds }: Pick<CriticalRow, "wounds">): string {
  return wounds
    .map(({ condition, rounds }) => {
      const name = t(`Condition.${condition}`);
      const hasUnit = Boolean(readRounds(rounds)?.formula.note);
      return rounds ? t(hasUnit ? "Card.woundLasts" : "Card.woundRounds", { name, rounds }) : name;
    })
    .join(", ");
}
