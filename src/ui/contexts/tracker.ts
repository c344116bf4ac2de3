/** What the tracker shows under a combatant's name. */
export interface CombatantStatus {
  readonly isGM: boolean;
  readonly side: string;
  readonly sideName: string;
  readonly deathClocks: readonly string[];
  readonly conditions: readonly { readonly img: string; readonly label: string; readonly clock: string }[];
  readonly engagers: readonly { readonly id: string; readonly img: string; readonly text: string }[];
  readonly mayDisengage: boolean;
  readonly maySelect: boolean;
  readonly selected: string;
  readonly selectLabel: string;
  readonly targeted: string;
  readonly targetLabel: string;
}

/** Whose phase it is, under side initiative. */
export interface PhaseView {
  readonly side: string;
  readonly text: string;
  readonly isShared: boolean;
  readonly mayPass: boolean;
}
