/** What the tracker shows under a combatant's name. */
export interface CombatantStatus {
  readonly isGM: boolean;
  readonly side: string;
  readonly sideName: string;
  readonly deathClocks: readonly string[];
  readonly conditions: readonly { readonly img: string; readonly label: string; readonly clock: string }[];
  readonly engagers: readonly { readonly id: string; readonly img: string; readonly text: string }[];
  readonly mayDisengage: boolean;
  readonly targeted: string;
  readonly targetLabel: string;
}
