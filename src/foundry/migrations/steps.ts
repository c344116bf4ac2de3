/** A document's stored data, as `toObject()` gives it. */
export type StoredData = Readonly<Record<string, unknown>>;

/** Gives the update that brings one document up to the step's format; null if it needs none. */
type Rewrite = (source: StoredData) => Record<string, unknown> | null;

/** One numbered change of the stored format. Run on data that it has already changed, it must change nothing. */
export interface Migration {
  readonly format: number;
  readonly Actor?: Rewrite;
  readonly Item?: Rewrite;
  readonly ActiveEffect?: Rewrite;
  readonly ChatMessage?: Rewrite;
}

/** In order. Format 1 is the first, so reaching it rewrites nothing. */
export const MIGRATIONS: readonly Migration[] = [{ format: 1 }];
