/** A button that is one of a set, of which one is chosen. */
export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly isChosen: boolean;
}

export interface WareView {
  readonly source: string;
  readonly name: string;
  readonly img: string;
  readonly note: string;
  readonly weight: string;
  readonly price: string;
  /** How many lots of it are in the basket. */
  readonly count: number;
  /** It costs more than the basket has left in the purse. */
  readonly isDear: boolean;
}

export interface ShopView {
  readonly name: string;
  readonly img: string;
  readonly tabs: readonly Choice[];
  readonly shelves: readonly { readonly key: string; readonly title: string; readonly wares: readonly WareView[] }[];
  readonly basket: readonly WareView[];
  readonly purse: string;
  readonly total: string;
  /** What would be left, or else what is lacking. */
  readonly balance: string;
  readonly isShort: boolean;
  /** Null for a party. */
  readonly load: {
    readonly pounds: number;
    readonly limit: number;
    readonly text: string;
    readonly pace: string;
    readonly isSlower: boolean;
  } | null;
}
