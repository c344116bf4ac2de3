import type { CharacterData } from "../../rules/sheets/actors.ts";
import type { DeepPartial } from "../../rules/sheets/fields.ts";
import type { ItemData, ItemType } from "../../rules/sheets/items.ts";
import type { Reading } from "../../statblock/model/types.ts";
import type { NewMonster } from "../../statblock/to-monster.ts";
import type { ForeignCharacter, SystemName } from "./foreign.ts";
import type { Fact, Remark } from "./remarks.ts";

/** One of the system's own items. */
export interface Shipped {
  readonly type: ItemType;
  /** In English, whatever a translation calls it. */
  readonly name: string;
  readonly pack: string;
  readonly id: string;
}

export type ItemFields = DeepPartial<
  Omit<ItemData<"weapon">, "kind"> &
    Omit<ItemData<"armor">, "kind"> &
    ItemData<"gear"> &
    ItemData<"spell"> &
    Omit<ItemData<"skill">, "kind"> &
    ItemData<"trait">
> & { kind?: ItemData<"weapon" | "armor" | "skill">["kind"] };

export interface NewItem {
  readonly type: ItemType;
  readonly name: string;
  /** Blank for the system's own. */
  readonly img: string;
  readonly text: string;
  readonly facts: readonly Fact[];
  readonly shipped: Shipped | null;
  /** With a shipped item, only what is laid over it. */
  readonly system: ItemFields;
  /** The skills of a class that would do its work. */
  readonly classSkills?: readonly string[];
}

export interface NewCharacter {
  readonly type: "character";
  readonly system: DeepPartial<CharacterData>;
  /** The numbers that its sheet must come to. */
  readonly own: ForeignCharacter;
  readonly hasKnownClass: boolean;
}

export interface NewBeast {
  readonly type: "monster";
  readonly reading: Reading;
  readonly monster: NewMonster;
}

/** An actor as this system has it, before it is fitted to one world's rules and compendia. */
export interface Conversion {
  readonly name: string;
  readonly from: SystemName;
  /** Its id in the old world, if the file has it. */
  readonly origin: string;
  /** The names of its folders, outermost first. */
  readonly folders: readonly string[];
  readonly img: string;
  readonly token: object;
  readonly creature: NewCharacter | NewBeast;
  /** A monster's attacks and powers are not among them. */
  readonly items: readonly NewItem[];
  readonly notes: string;
  readonly facts: readonly Fact[];
  readonly remarks: readonly Remark[];
}
