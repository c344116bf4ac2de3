/** The types package describes v13, which has no levels. */
interface Level {
  readonly id: string;
  readonly elevation: { readonly base: number };
}

function viewedLevel(): Level | null {
  return game.release.generation >= 14 ? ((canvas as { level?: Level | null }).level ?? null) : null;
}

export function viewedLevelId(): string | null {
  return viewedLevel()?.id ?? null;
}

/** What puts a new token on the floor that this client views. */
export function onViewedLevel(): { level?: string; elevation?: number } {
  const level = viewedLevel();
  return level ? { level: level.id, elevation: Number.isFinite(level.elevation.base) ? level.elevation.base : 0 } : {};
}
