import { type Participant, participantOfCombatant } from "../../foundry/world/participants.ts";

export interface Row {
  readonly element: HTMLElement;
  readonly participant: Participant;
  readonly combatant: Combatant.Implementation;
}

export function rowElementsOf(html: Element): HTMLElement[] {
  return [...html.querySelectorAll<HTMLElement>("li[data-combatant-id]")];
}

export function rowOf(element: HTMLElement): Row | null {
  const combatant = ui.combat.viewed?.combatants.get(element.dataset["combatantId"] ?? "");
  const participant = combatant && participantOfCombatant(combatant);
  return participant ? { element, participant, combatant } : null;
}
