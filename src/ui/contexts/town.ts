import type { LabelledText } from "./common.ts";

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

interface ScoreView {
  readonly name: string;
  readonly label: string;
  readonly short: string;
  readonly modifier: string;
  readonly tone: "good" | "bad" | "plain";
  readonly isInvalid: boolean;
}

interface ClassView extends Choice {
  readonly img: string;
  readonly caption: string;
  /** Its XP bonus, or what it needs. */
  readonly verdict: string;
  readonly tone: "good" | "bad" | "plain";
  readonly isBarred: boolean;
}

export interface MakerView {
  readonly name: string;
  readonly img: string;
  readonly calling: string;
  readonly alignments: readonly Choice[];
  /** Empty unless a GM is making a new actor. */
  readonly players: readonly Choice[];
  readonly scores: readonly ScoreView[];
  readonly problem: string;
  readonly classes: readonly ClassView[];
  readonly aboutClass: string;
  readonly spells: readonly (Choice & { readonly img: string })[];
  readonly aboutSpells: string;
  readonly saves: readonly LabelledText[];
  readonly figures: readonly LabelledText[];
  readonly kit: readonly Pick<WareView, "name" | "img" | "price">[];
  readonly left: string;
  readonly next: "scores" | "class" | "means" | "make";
  readonly offersRetainer: boolean;
}
