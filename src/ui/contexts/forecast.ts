export interface RosterRow {
  readonly key: string;
  readonly name: string;
  readonly img: string;
  readonly count: number;
  readonly hp: string;
  readonly countLabel: string;
  readonly swapLabel: string;
  readonly removeLabel: string;
}

export interface SideView {
  readonly side: string;
  readonly title: string;
  readonly size: number;
  /** The UUID of the actor picked in its list. */
  readonly chosen: string;
  readonly entries: readonly RosterRow[];
}

export interface Choice {
  readonly key: string;
  readonly label: string;
  readonly chosen: boolean;
}

export interface PlanView {
  readonly sides: readonly SideView[];
  readonly morale: boolean;
  readonly seed: number;
  readonly distance: number;
  readonly spendings: readonly Choice[];
  readonly actors: readonly { readonly uuid: string; readonly name: string }[];
  readonly wholeSets: readonly Choice[];
  readonly switchedSets: readonly Choice[];
}

export interface Figure {
  readonly text: string;
  readonly margin: string;
}

export interface MeterView extends Figure {
  readonly tone: string;
  readonly width: string;
  readonly from: string;
  readonly to: string;
}

export interface EndingShare {
  readonly ending: string;
  readonly x: string;
  readonly width: string;
}

export interface ChartColumn {
  readonly text: string;
  readonly round: string | undefined;
  readonly x: string;
  readonly y: string;
  readonly width: string;
  readonly height: string;
}

export interface RoundsCharts {
  readonly rounds: readonly string[];
  readonly top: string;
  readonly ticks: readonly { readonly text: string; readonly x: string }[];
  readonly charts: readonly { readonly label: string | undefined; readonly columns: readonly ChartColumn[] }[];
}

export interface CostsView {
  readonly columns: readonly string[];
  /** A row has no figures if the party hardly ever wins. `width` is blank with no stock to compare. */
  readonly rows: readonly {
    readonly label: string;
    readonly figures: readonly (Figure & { readonly of: string; readonly width: string })[];
  }[];
}

export interface KillerView {
  readonly text: string;
  readonly share: string;
  /** Names a fight in which it happens. */
  readonly show: string;
  readonly showLabel: string;
}

export interface UnplayedView {
  readonly reasons: readonly {
    readonly reason: string;
    readonly owners: readonly { readonly name: string; readonly things: string }[];
  }[];
}

export interface FateView {
  readonly killer: KillerView | null;
  readonly label: string | undefined;
  readonly meters: readonly MeterView[];
}

export interface ResultsView {
  readonly scale: string;
  readonly compares: boolean;
  readonly endings: readonly { readonly tone: string | false; readonly label: string }[];
  readonly outcomes: readonly {
    readonly label: string | undefined;
    readonly bar: readonly EndingShare[];
    readonly figures: readonly Figure[];
  }[];
  readonly costs: CostsView;
  readonly unplayed: UnplayedView;
  readonly fateColumns: readonly string[];
  readonly characters: readonly { readonly name: string; readonly fates: readonly FateView[] }[];
  readonly length: RoundsCharts;
}

export interface FiguresView {
  readonly prefix: string;
  readonly tactics: readonly string[];
  readonly results: ResultsView | null;
}
