/** The names that the packets and the base game declare, as types. `game/rulebook.ts` registers their list. */
import type { Register } from "../../engine/vocabulary.ts";
import type { Declarations } from "./declarations.ts";

type Part<Key extends keyof Declarations, Each = Register["declarations"]> =
  Each extends Record<Key, infer Own> ? Own : never;
type Together<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export type TableName = "settings" | "conditions" | "intents" | "dice" | "events" | "questions";
export type ListName = "blocks" | "modifiers" | "saves" | "deaths" | "entries" | "readsFacesOf";

/** Everyone's records of one kind, as one table. */
export type Declared<Table extends TableName> = Together<Part<Table>>;
export type NameIn<Table extends TableName> = keyof Declared<Table>;
export type NameWhere<Table extends TableName, Shape> = {
  [Name in NameIn<Table>]: Declared<Table>[Name] extends Shape ? Name : never;
}[NameIn<Table>];
export type Listed<List extends ListName> = Part<List> extends readonly (infer Name)[] ? Name : never;

/** The settings that a world or a scenario plays by. */
export type Rules = Register["rules"];
