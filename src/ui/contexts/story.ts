export interface StoryButton {
  readonly press: "strike" | "restore" | "epitaph" | "strikeFallen" | "restoreFallen";
  /** The UUID of the character, its entry's key, and the party on whose roll it is. */
  readonly actor: string;
  readonly key?: string;
  readonly party?: string;
  readonly icon: string;
  readonly label: string;
  /** With none, it is only its icon. */
  readonly text?: string;
}

/** What is left of a limb, and what is strapped to it. */
export interface LimbView {
  readonly upper: boolean;
  readonly lower: boolean;
  readonly isFalse: boolean;
}

export interface MarkView {
  readonly shape: "cutting" | "piercing" | "blunt" | "seam" | "stump";
  readonly transform: string;
  readonly isOpen: boolean;
}

export interface PlateView {
  /** Keeps its patterns apart from those of another sheet's figure. */
  readonly id: string;
  readonly description: string;
  readonly caption: string;
  readonly sides: readonly { readonly mirror: number; readonly arm: LimbView; readonly leg: LimbView }[];
  readonly marks: readonly MarkView[];
  readonly labels: readonly {
    readonly letter: string;
    readonly x: number;
    readonly y: number;
    readonly leader: string;
  }[];
}

export interface TaleView {
  readonly key: string;
  /** Its place's on the figure, or else an icon. */
  readonly letter: string;
  readonly icon: string;
  readonly title: string;
  readonly state: string;
  readonly tone: "plain" | "good" | "bad";
  readonly narration: string;
  readonly dealt: string;
  readonly when: string;
  readonly button: StoryButton | false;
}

/** One of the dead. */
export interface StoneView {
  readonly key: string;
  readonly name: string;
  readonly img: string;
  readonly rank: string;
  readonly epitaph: string;
  readonly end: string;
  readonly narration: string;
  readonly when: string;
  readonly tally: string;
  readonly buttons: readonly StoryButton[];
}

export interface StoryView {
  readonly stone: StoneView | false;
  readonly plate: PlateView;
  readonly tales: readonly TaleView[];
  readonly older: string;
  readonly tally: {
    readonly text: string;
    /** Each is the strokes of up to five. */
    readonly gates: readonly string[];
    readonly foes: string;
    readonly victories: readonly TaleView[];
  };
  readonly struck: readonly TaleView[];
}

export interface FallenView {
  readonly stones: readonly StoneView[];
  readonly struck: readonly StoryButton[];
}
