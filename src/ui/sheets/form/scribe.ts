import * as v from "valibot";
import { t, warn } from "../../../foundry/core/i18n.ts";
import { isParty, itemSheetOf, sheetOf } from "../../../foundry/data/sheets.ts";
import { type Edit, rename, storedAt, undoEdit } from "../../../foundry/edits/edits.ts";
import { editActor, setHitPoints } from "../../../foundry/edits/field-edits.ts";
import { ACTOR_SHEETS } from "../../../rules/sheets/actors.ts";
import { ITEM_SHEETS } from "../../../rules/sheets/items.ts";
import { PARTY_SHEET } from "../../../rules/sheets/party.ts";
import { editItem } from "./item-fields.ts";
import { type Noted, noted } from "./noted.ts";
import { type Entered, isTotal, labelOf, typedNumberIn, typedValueOf } from "./typed.ts";

type Edited = Edit["document"];

const MOST_UNDONE = 20;

function initialAt(document: Edited, path: string): unknown {
  const sheetFor = (actor: Actor.Implementation): v.GenericSchema<unknown, object> =>
    isParty(actor) ? PARTY_SHEET : ACTOR_SHEETS[sheetOf(actor).type];
  const schema = document instanceof Actor ? sheetFor(document) : ITEM_SHEETS[itemSheetOf(document).type];
  return foundry.utils.getProperty(v.parse(schema, {}), path);
}

/** Writes what is typed on one sheet, and remembers the changes to its totals so that they can be undone. */
export class Scribe {
  #done: Noted[] = [];
  #previousPath = "";

  /** The change that Undo would reverse. */
  get lastChange(): Noted | undefined {
    return this.#done.at(-1);
  }

  note(label: string, edit: Edit | null): void {
    if (edit) this.#done = [...this.#done, noted(label, edit)].slice(-MOST_UNDONE);
  }

  forget(): void {
    this.#done = [];
  }

  /** False if nothing was undone. */
  async undo(): Promise<boolean> {
    const last = this.#done.pop();
    if (!last) return false;
    const isUndone = await undoEdit(last.edit);
    if (!isUndone) warn(t("Sheet.problem.changedSince", { change: last.summary }));
    return isUndone;
  }

  /** Takes back a correction of hit points, and deals the loss through the rules. */
  async countAsDamage(actor: Actor.Implementation): Promise<void> {
    const loss = this.lastChange?.loss;
    if (loss && (await this.undo()))
      await editActor(actor, "hp.value", { value: sheetOf(actor).system.hp.value - loss, change: -loss }, "");
  }

  async write(document: Edited, entered: Entered): Promise<void> {
    const { control, text } = entered;
    const path = control.dataset["field"] ?? control.name.replace(/^system\./, "");
    const previous = this.#previousPath;
    this.#previousPath = path;
    if (path === "name") {
      await rename(document, text);
      return;
    }
    if (document instanceof Actor && path === "hp.value" && text.includes("/"))
      return this.#writeBoth(document, entered);
    const typed = typedValueOf(entered, storedAt(document, path), initialAt(document, path));
    if (!typed) return;
    const edit = await (document instanceof Actor
      ? editActor(document, path, typed, previous)
      : editItem(document, path, typed));
    if (isTotal(control) || (edit && "hp.max" in edit.after)) this.note(labelOf(control), edit);
  }

  /** "6/8" is the present number and the maximum, and "+3/+3" a change to each. */
  async #writeBoth(actor: Actor.Implementation, { control, text }: Entered): Promise<void> {
    const [now = "", most = ""] = text.split(/\/(.*)/);
    const before = sheetOf(actor).system.hp;
    const typed = typedNumberIn({ control, text: now }, "hp.value", before.value);
    const typedMax = typed && typedNumberIn({ control, text: most }, "hp.max", before.max);
    if (!typedMax) return;
    const [value, max] = [Number(typed.value), Number(typedMax.value)];
    if (value > max) {
      warn(t("Sheet.problem.aboveMaximum", { value, max }));
      return;
    }
    // Only the rules take anyone down to 0, or up from it.
    const isSetUp = max !== before.max && value > 0 && before.value > 0;
    if (max !== before.max)
      this.note("", await setHitPoints(actor, { value: isSetUp ? value : Math.min(before.value, max), max }));
    if (!isSetUp) this.note("", await editActor(actor, "hp.value", { value }, ""));
  }
}
