/** What the GM changes in the preview of a stat block. A `place` is a draft's number, then a power's key. */
import { monsterName, powerName } from "../../foundry/setup/import-monsters.ts";
import type { Draft } from "../../statblock/draft.ts";
import type { Proposal } from "../../statblock/power-choices.ts";
import { editAbility } from "../dialogs/edit-ability.ts";
import { fieldId, formView, importerFieldsOf, problemsIn } from "./importer-fields.ts";
import { powerId } from "./importer-powers.ts";
import type { Paste } from "./paste.ts";
import type { WindowControl } from "./window.ts";

function proposalAt(drafts: readonly Draft[], place: string): { draft: Draft; proposal: Proposal } | undefined {
  const [creature = ""] = place.split(" ");
  const draft = drafts[Number(creature)];
  const proposal = draft?.proposals.find(({ key }) => key === place.slice(`${creature} `.length));
  return draft && proposal && { draft, proposal };
}

export function confirmPower({ drafts }: Paste, place: string, isConfirmed: boolean): void {
  const found = proposalAt(drafts, place);
  found?.draft.choose(found.proposal.key, { isConfirmed });
}

/** Opens its ability in the editor. Gives the id of the button to come back to, or null if it has no ability. */
export async function editPower(paste: Paste, place: string): Promise<string | null> {
  const { draft, proposal } = proposalAt(paste.drafts, place) ?? {};
  if (!draft || !proposal?.power.ability) return null;
  const { key, power } = proposal;
  const title = `${monsterName(draft.reading)}: ${powerName(power)}`;
  const ability = await editAbility(proposal.power.ability, { isOnWeapon: power.attacks.length > 0, title });
  if (ability) draft.choose(key, { ability, isConfirmed: true });
  const nth = draft.proposals.findIndex((each) => each.key === key);
  return `${powerId(paste.drafts.indexOf(draft), nth)}-change`;
}

/** Puts a draft's values and faults into the form that is already drawn. */
export function showEntries(root: HTMLElement, draft: Draft, index: number): void {
  const form = formView(draft, index);
  for (const { id, value, problem } of importerFieldsOf(form)) {
    const control = root.querySelector<WindowControl>(`#${id}:not([type="checkbox"])`);
    control?.setAttribute("aria-invalid", String(problem !== ""));
    if (control && control.value !== value) control.value = value;
  }
  root.querySelector(`#${fieldId(index, "problems")}`)?.replaceChildren(problemsIn(form));
}
