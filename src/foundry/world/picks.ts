/**
 * Rows picked in the tracker, which stand in for tokens where there are none to select or target. They are this
 * client's alone, as Foundry's own are, and a pick counts only while its row is on show.
 */
class Picks {
  readonly #ids = new Set<string>();

  get rows(): Combatant.Implementation[] {
    return [...this.#ids].flatMap((id) => game.combat?.combatants.get(id) ?? []).filter(({ visible }) => visible);
  }

  set({ id }: Combatant.Implementation, isPicked: boolean): void {
    if (isPicked) this.#ids.add(id ?? "");
    else this.#ids.delete(id ?? "");
  }

  clear(): void {
    this.#ids.clear();
  }
}

export const SELECTED_ROWS = new Picks();
export const TARGETED_ROWS = new Picks();

/** The newer choice wins: one made on the map puts an end to those made in the tracker. */
export function watchPicks(): void {
  Hooks.on("controlToken", (_token, isControlled) => {
    if (isControlled) SELECTED_ROWS.clear();
  });
  Hooks.on("targetToken", (user, _token, isTargeted) => {
    if (isTargeted && user.id === game.user.id) TARGETED_ROWS.clear();
  });
}
