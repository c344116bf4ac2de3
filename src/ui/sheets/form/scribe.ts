import * as v from "valibot";
import { editCondition } from "../../../foundry/data/condition-edits.ts";
import { conditionsOf } from "../../../foundry/data/conditions.ts";
import { type Edit, storedAt, undoEdit, writeValues } from "../../../foundry/data/edits.ts";
import { editActor, setHitPoints } from "../../../foundry/data/field-edits.ts";
import { itemSheetOf, sheetOf } from "../../../foundry/data/sheets.ts";
import { t, warn } from "../../../foundry/i18n.ts";
import { ACTOR_SHEETS } from "../../../rules/sheets/actors.ts";
import { entryFor } from "../../../rules/sheets/entries.ts";
import { ITEM_SHEETS } from "../../../rules/sheets/items.ts";
import type { Control } from "./controls.ts";
import { labelOf, numberIn, typedInto } from "./typed.ts";

type Edited = Edit["document"];

const MOST_UNDONE = 20;

function initialAt(document: Edited, path: string): unknown {
  const schema =
    document instanceof Actor ? ACTOR_SHEETS[sheetOf(document).type] : ITEM_SHEETS[itemSheetOf(document).type];
  return foundry.utils.getProperty(v.parse(schema, {}), path);
}

/** "Gold: 110 → 90" */
function summaryOf(label: string, { before, after }: Edit): string {
  const isHitPoints = "hp.max" in after;
  const figures = (values: Edit["after"]): string =>
    (isHitPoints ? [values["hp.value"], values["hp.max"]] : Object.values(values))
      .map((value) => (typeof value === "number" ? String(value) : "—"))
      .join(isHitPoints ? "/" : " ");
  const words = { label: isHitPoints ? t("Sheet.hitPoints") : label, before: figures(before), after: figures(after) };
  const stopsRolling = before["rollsHp"] === true && after["rollsHp"] === false;
  return t(stopsRolling ? "Sheet.changedForTokens" : "Sheet.changed", words);
}

/** Writes what is typed on one sheet, and remembers the changes to its totals so that they can be undone. */
export class Scribe {
  #done: { readonly edit: Edit; readonly summary: string }[] = [];
  #previous = "";

  /** The change that Undo would reverse, in words. */
  get lastChange(): string {
    return this.#done.at(-1)?.summary ?? "";
  }

  note(label: string, edit: Edit | null): void {
    if (edit) this.#done = [...this.#done, { edit, summary: summaryOf(label, edit) }].slice(-MOST_UNDONE);
  }

  forget(): void {
    this.#done = [];
  }

  async undo(): Promise<void> {
    const last = this.#done.pop();
    if (last && !(await undoEdit(last.edit))) warn(t("Sheet.problem.changedSince", { change: last.summary }));
  }

  async write(document: Edited, control: Control, text: string): Promise<void> {
    const path = control.dataset["field"] ?? control.name.replace(/^system\./, "");
    const previous = this.#previous;
    this.#previous = path;
    if (path === "name") {
      if (text.trim()) await document.update({ name: text.trim() });
      return;
    }
    if (document instanceof Actor && path === "hp.value" && text.includes("/"))
      return this.#writeBoth(document, control, text);
    const typed = typedInto(control, text, storedAt(document, path), initialAt(document, path));
    if (!typed) return;
    const edit = await (document instanceof Actor
      ? editActor(document, path, typed, previous)
      : writeValues(document, { [path]: typed.value }));
    const { entry } = control.dataset;
    const isTotal = entry !== undefined && entryFor(entry).is === "total";
    if (isTotal || (edit && "hp.max" in edit.after)) this.note(labelOf(control), edit);
  }

  /** "6/8" is the present number and the maximum. */
  async #writeBoth(actor: Actor.Implementation, control: Control, text: string): Promise<void> {
    const [now = "", most = ""] = text.split(/\/(.*)/);
    const typed = numberIn(control, `=${now}`, "hp.value", 0);
    const typedMax = typed && numberIn(control, most, "hp.max", sheetOf(actor).system.hp.max);
    if (!typedMax) return;
    const [value, max] = [Number(typed.value), Number(typedMax.value)];
    if (value > max) {
      warn(t("Sheet.problem.aboveMaximum", { value, max }));
      return;
    }
    const before = sheetOf(actor).system.hp;
    // Only the rules take anyone down to 0, or up from it.
    const isSetUp = max !== before.max && value > 0 && before.value > 0;
    if (max !== before.max)
      this.note("", await setHitPoints(actor, { value: isSetUp ? value : Math.min(before.value, max), max }));
    if (!isSetUp) this.note("", await editActor(actor, "hp.value", { value }, ""));
  }
}

/** The GM's entry in one of a condition's fields. */
export async function writeCondition(
  actor: Actor.Implementation,
  id: string,
  control: Control,
  text: string,
): Promise<void> {
  const part = control.dataset["field"] ?? "";
  const { turnsLeft } = conditionsOf(actor).find((condition) => condition.id === id) ?? {};
  const typed = typedInto(control, text, part === "turnsLeft" ? turnsLeft : 0, null);
  if (typed) await editCondition(actor, id, part, typed.value);
}
