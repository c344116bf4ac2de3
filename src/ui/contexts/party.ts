import type { LabelledText } from "./common.ts";
import type { GaugeTone } from "./creature.ts";
import type { FieldView } from "./sheet-controls.ts";
import type { FallenView } from "./story.ts";

export type PartyCommand =
  | "showTab"
  | "openMember"
  | "forward"
  | "back"
  | "remove"
  | "addMembers"
  | "hire"
  | "checkLoyalty"
  | "dismiss"
  | "openItem"
  | "takeItem"
  | "sellItem"
  | "deleteItem"
  | "takeCoins"
  | "giveCoins"
  | "split"
  | "returnToTown";

/** Unlike other sheets' buttons, it works for those who cannot edit the sheet. */
export interface PartyButton {
  readonly command: PartyCommand;
  /** The UUID of a member, or the id of an item. */
  readonly value?: string;
  readonly label: string;
  /** What a screen reader calls it, where the label relies on the row that it is in. */
  readonly spoken?: string;
  readonly icon: string;
  /** A quiet button shows only its icon. */
  readonly look?: "primary" | "quiet";
  /** It would do nothing, but keeps the keyboard's focus. */
  readonly idle?: boolean;
}

export interface PersonView {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly note: string;
  readonly mayOpen: boolean;
}

export interface MeasureView {
  readonly figure: string;
  readonly outOf: string;
  readonly percent: number;
  readonly tone: GaugeTone;
}

export interface MemberRow {
  readonly person: PersonView;
  readonly place: number;
  readonly isDead: boolean;
  readonly conditions: readonly { readonly label: string; readonly tone: "plain" | "good" | "bad" }[];
  /** Null, or blank, if this user may not know it. A beast has no load. */
  readonly hp: MeasureView | null;
  readonly ac: string;
  readonly load: MeasureView | null;
  readonly speed: string;
  readonly isSlowest: boolean;
  /** What dragging the row carries; blank if it cannot be dragged. */
  readonly drag: string;
  readonly buttons: readonly PartyButton[];
}

export interface RetainerRow {
  readonly person: PersonView;
  readonly wage: string;
  readonly owed: string;
  readonly share: string;
  /** Blank for a player. */
  readonly loyalty: string;
  readonly buttons: readonly PartyButton[];
}

export interface LootRow {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly count: string;
  readonly note: string;
  readonly drag: string;
  readonly buttons: readonly PartyButton[];
}

interface Listing<Row> {
  readonly aside: string;
  readonly buttons: readonly PartyButton[];
  readonly rows: readonly Row[];
  readonly empty: string;
}

export type MarchView = Listing<MemberRow>;
export type RetainersView = Listing<RetainerRow> & { readonly showsLoyalty: boolean };

export interface LootView extends Listing<LootRow> {
  readonly coins: readonly FieldView[];
  readonly coinButtons: readonly PartyButton[];
  /** What the next return to town will pay out. */
  readonly unpaid: readonly FieldView[];
}

/** It has the one page that is on show. */
export interface PartyPages {
  readonly march?: MarchView;
  readonly retainers?: RetainersView;
  readonly loot?: LootView;
  readonly fallen?: FallenView;
  readonly notes?: FieldView;
}

export interface PartyView extends PartyPages {
  readonly summary: string;
  readonly buttons: readonly PartyButton[];
  readonly figures: readonly LabelledText[];
  readonly tab: string;
  readonly tabList: readonly { readonly id: string; readonly label: string; readonly active: boolean }[];
  /** The last move in the marching order, for a screen reader. */
  readonly announcement: string;
}

export interface TownPreview {
  readonly winnings: readonly LabelledText[];
  readonly earners: readonly {
    readonly name: string;
    readonly note: string;
    readonly xp: string;
    readonly gainsLevel: boolean;
  }[];
  readonly wages: readonly (LabelledText & { readonly isTrouble: boolean })[];
  readonly remark: string;
}
