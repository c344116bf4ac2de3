import * as v from "valibot";
import { decodeText, isText, type Undecoded, undecodedIn } from "../../text/decode.ts";
import { readJson, type Repeat } from "../../text/json.ts";
import { DEFAULTS } from "../core/settings.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { type HouseRules, RULES_FORMAT, RulesFileSchema } from "./rules-format.ts";
import { CRITICAL_ROWS, type TableFault, tableFaults } from "../../rules/packets/critical-table/rows.ts";
import { type Defaults, NEEDED, readWritten } from "../../written/read.ts";
import { rowDefaults, RULE_DEFAULTS } from "../../written/rule-defaults.ts";

export const MOST_FILE_BYTES = 1024 * 1024;

const HeadSchema = v.object(v.pick(RulesFileSchema, ["system", "format"]).entries);

const FILE_DEFAULTS: Defaults = {
  ...RULE_DEFAULTS,
  // With neither the system's name nor any settings, it is some other file.
  "": (given) => ({ system: "settings" in given ? SYSTEM_ID : NEEDED, format: RULES_FORMAT }),
  settings: () => DEFAULTS,
  ownTable: () => ({ inUse: true, rows: CRITICAL_ROWS }),
  rows: rowDefaults,
};

type FileProblem =
  | { problem: "tooLong" | "notText" | "notJson" | "newer" | "field"; detail: string }
  | { problem: "table"; faults: readonly TableFault[] };

/** What the GM should know of a file that was read. */
export interface FileNotes {
  /** The path of each field that it leaves out, and that has its default. */
  readonly filled: readonly string[];
  readonly repeats: readonly Repeat[];
  readonly undecoded: readonly Undecoded[];
}

export type FileReading = ({ ok: true; rules: HouseRules } & FileNotes) | ({ ok: false } & FileProblem);

/** Gives the whole file or the reason why not, so that a bad one can change nothing. */
export function readRulesFile(bytes: Uint8Array): FileReading {
  if (bytes.length > MOST_FILE_BYTES) return { ok: false, problem: "tooLong", detail: "" };
  const text = decodeText(bytes);
  if (!isText(text)) return { ok: false, problem: "notText", detail: "" };
  const json = readJson(text);
  if (!json.ok) return { ok: false, problem: "notJson", detail: json.cause };
  if (v.is(HeadSchema, json.value) && json.value.format > RULES_FORMAT)
    return { ok: false, problem: "newer", detail: String(json.value.format) };
  const file = readWritten(RulesFileSchema, json.value, FILE_DEFAULTS);
  if (!file.ok) return { ok: false, problem: "field", detail: file.cause };
  const { settings, ownTable } = file.value;
  const faults = ownTable ? tableFaults(ownTable.rows) : [];
  if (faults.length) return { ok: false, problem: "table", faults };
  const notes = { filled: file.filled, repeats: json.repeats, undecoded: undecodedIn(text) };
  return { ok: true, rules: { settings, ownTable }, ...notes };
}
