import { inBackground, t } from "../../foundry/core/i18n.ts";
import { partyDataOf } from "../../foundry/data/sheets.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { MOST_DAYS } from "../../rules/deals/party.ts";
import { named } from "../../text/units.ts";
import { overrides } from "../commands/attempt.ts";
import { raiseDeal } from "../commands/deal.ts";
import { ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { blockText } from "../format/block.ts";
import { renderTemplate } from "../rendering/templates.ts";
import { type Member, membersKnown } from "./members.ts";
import { previewOf, tryReturn } from "./town-preview.ts";

const USUAL_HEALING = 2;

/** About long enough for the worst hurt, and at least a night for spells. */
function daysToMend(members: readonly Member[]): number {
  const lost = members.map(({ isDead, creature: { hp, maxHp } }) => (isDead ? 0 : maxHp - hp));
  return Math.min(MOST_DAYS, Math.max(1, Math.ceil(Math.max(0, ...lost) / USUAL_HEALING)));
}

function keepPreview(party: Actor.Implementation, dialog: HTMLElement): void {
  const preview = document.createElement("div");
  const tick = dialog.querySelector<HTMLInputElement>("[name=emptyHanded]");
  const draw = async (): Promise<void> => {
    const trial = await tryReturn(party, { emptyHanded: tick?.checked ?? false, override: true });
    const events = trial.status === "resolved" ? trial.events : [];
    preview.innerHTML = await renderTemplate("party/town-preview", previewOf(events));
  };
  dialog.querySelector(".wpg-ask")?.prepend(preview);
  tick?.addEventListener("change", () => {
    inBackground(draw());
  });
  inBackground(draw());
}

export async function askToReturn(party: Actor.Implementation): Promise<void> {
  const trial = await tryReturn(party, {});
  const block = trial.status === "blocked" && trial.block.reason !== "nothingOwed" ? trial.block : null;
  if (block && !(await overrides({ text: blockText(block, readSnapshot([party.uuid])), mayOverride: !block.final })))
    return;
  const members = membersKnown(party);
  const { gold = 0, xp = 0 } = partyDataOf(party)?.unpaid ?? {};
  const mayOweWages = !gold && !xp && members.some(({ employer, isDead }) => employer && !isDead);
  const days = { min: 0, max: MOST_DAYS, units: named("day days") };
  const fields: DialogField[] = [
    ...(mayOweWages ? [{ name: "emptyHanded", label: t("Party.town.emptyHanded"), tick: false }] : []),
    { name: "days", label: t("Party.town.days"), number: daysToMend(members), accepts: days },
  ];
  const answers = await ask({
    title: "Title.returnToTown",
    fields,
    buttons: [button("return", "Title.returnToTown")],
    aside: true,
    onRender: (dialog) => {
      keepPreview(party, dialog);
    },
  });
  if (!answers) return;
  const emptyHanded = answers.tick("emptyHanded") && { emptyHanded: true };
  const override = block && { override: true };
  await raiseDeal({ do: "returnToTown", party: party.uuid, days: answers.number("days"), ...emptyHanded, ...override });
}
