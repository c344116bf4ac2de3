import type { CardView } from "./card.ts";
import type { Choice, Figure, FiguresView, PlanView, UnplayedView } from "./forecast.ts";

export interface FighterView {
  readonly name: string;
  readonly img: string;
  readonly hp: string;
  readonly width: string;
  readonly isOut: boolean;
  readonly conditions: string;
}

export interface RoundView {
  readonly title: string;
  readonly actions: readonly { readonly kind: string; readonly side: string; readonly card: CardView }[];
  readonly sides: readonly {
    readonly side: string;
    readonly title: string;
    readonly fighters: readonly FighterView[];
  }[];
  readonly standingTitle: string;
  /** The place of the round after; blank at the last. */
  readonly next: string;
}

export interface FightLogView {
  readonly title: string;
  readonly summary: string;
  readonly rounds: readonly (Choice & { readonly spoken: string })[];
  readonly round: RoundView;
}

export interface FightView {
  readonly examples: readonly Choice[];
  /** Empty unless rule sets are compared. */
  readonly ruleSets: readonly Choice[];
  readonly number: string;
  readonly log: FightLogView | null;
}

export interface VerdictView {
  readonly grade: string;
  readonly label: string;
  readonly rule: string;
  /** 0 if no number gives such a fight. */
  readonly count: number;
  readonly detail: string;
  readonly useLabel: string;
}

export interface DangerChart {
  readonly summary: string;
  readonly lines: readonly { readonly grade: string; readonly y: string; readonly text: string }[];
  readonly ticks: readonly { readonly x: string; readonly text: string }[];
  readonly points: readonly {
    readonly grade: string;
    readonly title: string;
    readonly isAnswer: boolean;
    readonly x: string;
    readonly y: string;
    /** The point before it, and the ends of its margin. */
    readonly lastX: string;
    readonly lastY: string;
    readonly top: string;
    readonly bottom: string;
  }[];
}

export interface FairAnswerView {
  readonly name: string;
  readonly img: string;
  readonly terms: string;
  readonly notes: readonly string[];
  readonly verdicts: readonly VerdictView[];
  readonly chart: DangerChart;
  readonly rows: readonly {
    readonly count: number;
    readonly grade: string;
    readonly label: string;
    readonly figures: readonly Figure[];
    readonly fights: string;
    readonly useLabel: string;
  }[];
  readonly unplayed: UnplayedView;
}

export interface FairView {
  readonly monsters: readonly Choice[];
  readonly hasMonster: boolean;
  readonly answer: FairAnswerView | null;
}

export interface ControlsView {
  readonly pages: readonly Choice[];
  readonly runLabel: string;
  readonly isRunning: boolean;
  readonly progress: { readonly value: number; readonly max: number };
  readonly status: string;
  readonly problem: string;
}

/** Only the page on show has its view. */
export interface ForecastView {
  readonly prefix: string;
  readonly plan: PlanView;
  readonly controls: ControlsView;
  readonly page: string;
  readonly isStale: boolean;
  readonly figures: FiguresView | null;
  readonly fight: FightView | null;
  readonly fair: FairView | null;
}
