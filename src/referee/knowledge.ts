/** Who may know what of a creature. Cards, the tracker, the map and the odds all ask here. */

/** What a card remembers of a creature, which it may outlive. */
export interface Identity {
  readonly name: string;
  /** What those who may not know its name call it; null if anyone may know. */
  readonly alias: string | null;
  readonly img: string;
  /** Players are not to learn that it is there. */
  readonly hidden: boolean;
  /** It is in plain sight, but its row in the tracker is hidden. */
  readonly unlisted?: true;
  /** One of the party, whose numbers are no secret from the table. */
  readonly open: boolean;
}

/** What a world says of a creature that bears on its secrets. */
export interface Appearance {
  readonly name: string;
  readonly img: string;
  readonly isPlayers: boolean;
  readonly isFriendlyCharacter: boolean;
  /** Null with no token. */
  readonly isTokenHidden: boolean | null;
  readonly isRowHidden: boolean;
  /** Null unless its name is secret. */
  readonly alias: string | null;
}

/** `unseen` is what players call whatever strikes at them from hiding. */
export function identityFrom(appearance: Appearance, unseen: string): Identity {
  const { name, img, isPlayers, isTokenHidden, isRowHidden, alias } = appearance;
  if (isPlayers) return { name, alias: null, img, hidden: false, open: true };
  // With no token, its row is all that there is to see of it.
  const hidden = isTokenHidden ?? isRowHidden;
  return {
    name,
    alias: hidden ? unseen : alias,
    img,
    hidden,
    ...(isRowHidden && !hidden && { unlisted: true }),
    open: appearance.isFriendlyCharacter,
  };
}

export interface Onlooker {
  readonly isGM: boolean;
  /** The world shows monsters' numbers to its players. */
  readonly seesAllNumbers: boolean;
}

export interface Knowledge {
  /** That it is there, and what happens to it. */
  readonly presence: boolean;
  /** That it is in the combat: its row, and its rolls for initiative and surprise. */
  readonly turn: boolean;
  /** Its true name, or else its alias. */
  readonly name: string;
  readonly isAlias: boolean;
  /** Blank if it is hidden. */
  readonly img: string;
  /** Its AC, hit points, saves and CMB. */
  readonly numbers: boolean;
}

export function knowledgeOf({ isGM, seesAllNumbers }: Onlooker, identity: Identity): Knowledge {
  const { name, alias, img, hidden, unlisted, open } = identity;
  if (isGM) return { presence: true, turn: true, name, isAlias: false, img, numbers: true };
  return {
    presence: !hidden,
    turn: !hidden && !unlisted,
    name: alias ?? name,
    isAlias: alias !== null,
    img: hidden ? "" : img,
    numbers: !hidden && (open || seesAllNumbers),
  };
}

function numberIn(name: string): string | undefined {
  return /(\d+)\)?$/.exec(name.trim())?.[1];
}

/**
 * Tells apart the creatures in sight that share an alias, given their true names and this one's place among them.
 * Numbers that end those names are kept if they all differ, so that the GM's Orc 2 is the players' Brute 2.
 */
export function numberedAlias(alias: string, names: readonly string[], place: number): string {
  if (names.length < 2 || place < 0) return alias;
  const numbers = names.flatMap((name) => numberIn(name) ?? []);
  return `${alias} ${(new Set(numbers).size === names.length ? numbers[place] : undefined) ?? place + 1}`;
}
