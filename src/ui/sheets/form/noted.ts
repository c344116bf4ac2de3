import type { Edit } from "../../../foundry/edits/edits.ts";
import { whereaboutsOf } from "../../../foundry/edits/whereabouts.ts";
import { t } from "../../../foundry/core/i18n.ts";

/** An edit as the foot of the sheet tells it. */
export interface Noted {
  readonly edit: Edit;
  readonly summary: string;
  /** Hit points that were taken off as a correction, and may have been meant as damage. */
  readonly loss: number;
}

/** "Gold: 110 → 90" */
function summaryOf(label: string, { document, before, after }: Edit, loss: number): string {
  const isHitPoints = "hp.max" in after;
  const figures = (values: Edit["after"]): string =>
    (isHitPoints ? [values["hp.value"], values["hp.max"]] : Object.values(values))
      .map((value) => (typeof value === "number" ? String(value) : "—"))
      .join(isHitPoints ? "/" : " ");
  const words = { label: isHitPoints ? t("Sheet.hitPoints") : label, before: figures(before), after: figures(after) };
  if (loss) return t("Sheet.corrected", words);
  const isToken = document instanceof Actor && document.isToken;
  const stopsRolling = !isToken && before["rollsHp"] === true && after["rollsHp"] === false;
  return t(stopsRolling ? "Sheet.changedForTokens" : "Sheet.changed", words);
}

function lossIn({ document, before, after }: Edit): number {
  const canBeHurt = document instanceof Actor && whereaboutsOf(document) !== "pattern";
  const isValueAlone = "hp.value" in after && after["hp.max"] === before["hp.max"];
  return canBeHurt && isValueAlone ? Math.max(0, Number(before["hp.value"]) - Number(after["hp.value"])) : 0;
}

export function noted(label: string, edit: Edit): Noted {
  const loss = lossIn(edit);
  return { edit, loss, summary: summaryOf(label, edit, loss) };
}
