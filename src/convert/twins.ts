/** Which actors of an import are in the world already. */

export interface Identity {
  readonly name: string;
  readonly type: string;
  /** Its id in the old world, or blank. */
  readonly origin: string;
}

const plain = ({ type, name }: Identity): string => `${type} ${name.trim().toLowerCase()}`;

/** The surest first. Two that are known to have had different ids are never one, whatever their names. */
const TESTS: readonly (readonly [
  keyOf: (each: Identity) => string,
  allows: (one: Identity, other: Identity) => boolean,
])[] = [
  [(each) => each.origin && `${each.origin} ${plain(each)}`, () => true],
  [({ origin, type }) => origin && `${origin} ${type}`, () => true],
  [plain, (one, other) => !one.origin || !other.origin],
];

/** No actor of the world stands for two newcomers. */
export function twinsOf<New extends Identity, Old extends Identity>(
  newcomers: readonly New[],
  world: readonly Old[],
): Map<New, Old> {
  const twins = new Map<New, Old>();
  const free = new Set(world);
  for (const [keyOf, allows] of TESTS) {
    const byKey = new Map<string, Set<Old>>();
    for (const old of free) byKey.set(keyOf(old), (byKey.get(keyOf(old)) ?? new Set<Old>()).add(old));
    for (const newcomer of newcomers.filter((each) => keyOf(each) && !twins.has(each))) {
      const alike = byKey.get(keyOf(newcomer)) ?? new Set<Old>();
      for (const old of alike) {
        if (!allows(newcomer, old)) continue;
        twins.set(newcomer, old);
        for (const set of [alike, free]) set.delete(old);
        break;
      }
    }
  }
  return twins;
}
