import { t } from "../../foundry/core/i18n.ts";
import type { Entry } from "../../rules/deals/dealing.ts";
import { signed } from "./numbers.ts";

export function xpText(xp: number): string {
  return t("Earned.xp", { xp: xp.toLocaleString(game.i18n.lang) });
}

export function shareText(share: number): string {
  return share === 0.5 ? "½" : String(share);
}

/** Why one member's XP is not another's. */
export function reasonsText({ share, retainer, bonus, lost }: Entry["reasons"] = {}): string {
  const reasons = [
    share && t("Earned.share", { share: shareText(share) }),
    retainer && t("Earned.retainer"),
    bonus && t("Earned.bonus", { bonus: signed(bonus) }),
    lost && t("Earned.lost", { xp: xpText(lost) }),
  ];
  return reasons.filter(Boolean).join(" · ");
}
