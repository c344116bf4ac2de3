/** What the table on a class's sheet does. It is fetched when a class is first opened. */
import { inBackground, t, warn } from "../../../foundry/core/i18n.ts";
import { setting } from "../../../foundry/core/settings.ts";
import { worldRules } from "../../../foundry/core/world-rules.ts";
import { copyClass } from "../../../foundry/edits/class-choice.ts";
import { baseOf } from "../../../rules/base/games.ts";
import { MOST_LEVELS } from "../../../rules/sheets/entries.ts";
import { type Column, columnsOf, type Grid, withLevelAdded, withoutSkill } from "../../../written/class-grid.ts";
import {
  pasteBlock,
  type Pasted,
  type PasteFault,
  pasteRows,
  type Surroundings,
} from "../../../written/class-paste.ts";
import type { ClassTableView, TableAction } from "../../contexts/class-table.ts";
import { cellsOf } from "../../format/cells.ts";
import { whileBusy } from "../../rendering/busy.ts";
import { showSheet } from "../../rendering/show-sheet.ts";
import type { LiveForm } from "../form/live-form.ts";
import type { Entered } from "../form/typed.ts";
import { TableDraft, type Version } from "./table-draft.ts";
import { tableView } from "./table-view.ts";
import { pastedText, pasteFaultText } from "./table-words.ts";

export interface ClassSheet {
  readonly item: Item.Implementation;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

const ROW_STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

function cellAt(target: EventTarget | null): { level: number; column: Column } | null {
  const [kind, level, column] = (target as Partial<HTMLElement> | null)?.dataset?.["field"]?.split(".") ?? [];
  return kind === "cell" ? { level: Number(level), column: column as Column } : null;
}

/** The arrows and Enter go up and down a column, as in a spreadsheet. */
function onKey(body: HTMLElement, event: KeyboardEvent): void {
  const [cell, step] = [cellAt(event.target), ROW_STEPS[event.key]];
  if (!cell || !step) return;
  const next = body.querySelector<HTMLInputElement>(`[data-field="cell.${cell.level + step}.${cell.column}"]`);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

async function copyToWorld(item: Item.Implementation): Promise<void> {
  const copy = await copyClass(item);
  await showSheet(copy);
}

export class TableForm {
  readonly #draft: TableDraft;
  #done: { readonly text: string; readonly before: Version } | null = null;
  #pasted = "";
  #pasteProblem = "";

  constructor(
    private readonly sheet: ClassSheet,
    private readonly live: LiveForm,
  ) {
    this.#draft = new TableDraft(sheet.item);
  }

  view(): ClassTableView {
    const own = { done: this.#done?.text ?? "", pasted: this.#pasted, pasteProblem: this.#pasteProblem };
    return { ...tableView(this.#draft, this.sheet.isEditable), ...own };
  }

  listen(body: HTMLElement): void {
    body.addEventListener("keydown", (event) => {
      onKey(body, event);
    });
    body.addEventListener("paste", (event) => {
      this.#onPaste(event);
    });
    body.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest<HTMLElement>("[data-table]");
      if (!button) return;
      const [action, at] = [button.dataset["table"] as TableAction, Number(button.dataset["at"])];
      const text = body.querySelector<HTMLTextAreaElement>("[data-field=pasted]")?.value ?? "";
      if (action === "copy") inBackground(whileBusy(button, () => copyToWorld(this.sheet.item)));
      else inBackground(this.#inTurn(() => this.#press(action, at, text)));
    });
  }

  /** False for a field that is not the table's. */
  async write({ control, text }: Entered): Promise<boolean> {
    const [kind, place, key = ""] = control.dataset["field"]?.split(".") ?? [];
    const { skills, rows } = this.#draft.now.grid;
    if (kind === "pasted") this.#pasted = text;
    else if (kind === "cell")
      await this.#change({
        skills,
        rows: rows.map((row, at) => (at + 1 === Number(place) ? { ...row, [key]: text } : row)),
      });
    else if (kind !== "skills") return false;
    else if (key !== "name" || text.trim())
      await this.#change({
        rows,
        skills: skills.map((skill, at) => (at === Number(place) ? { ...skill, [key]: text.trim() } : skill)),
      });
    return true;
  }

  async #inTurn(work: () => Promise<void>): Promise<void> {
    if (this.sheet.isEditable) await this.live.inTurn(work);
    await this.sheet.render();
  }

  /** With words to tell it by, it can be undone. */
  async #change(grid: Grid, text = "", endsClass = false): Promise<void> {
    const before = this.#draft.now;
    this.#done = text ? { text, before } : null;
    await this.#draft.become({ grid, topLevel: endsClass ? null : before.topLevel });
  }

  async #press(action: Exclude<TableAction, "copy">, at: number, text: string): Promise<void> {
    const { grid } = this.#draft.now;
    const { skills, rows } = grid;
    const done = this.#done;
    this.#done = null;
    switch (action) {
      case "paste":
        this.#pasteProblem = await this.#lay(pasteRows(this.#around(), grid, cellsOf(text)));
        this.#pasted = this.#pasteProblem && text;
        return;
      case "addLevel":
        return rows.length < MOST_LEVELS ? this.#change(withLevelAdded(worldRules(), grid)) : undefined;
      case "removeLevel":
        return rows.length > 1
          ? this.#change({ skills, rows: rows.slice(0, -1) }, t("Class.removedLevel", { level: rows.length }))
          : undefined;
      case "addSkill": {
        const kind = baseOf(worldRules()).usesDcs ? "d20" : "percent";
        return this.#change({ rows, skills: [...skills, { name: t("Sheet.new.skill"), img: "", kind, use: "" }] });
      }
      case "removeSkill":
        return this.#change(withoutSkill(grid, at), t("Class.removedSkill", { name: skills[at]?.name ?? "" }));
      case "discard":
        this.#draft.discard();
        return;
      case "undo":
        return done ? this.#draft.become(done.before) : undefined;
    }
  }

  #around(): Surroundings {
    const rules = worldRules();
    const columns = columnsOf(rules, this.#draft.now.grid, this.#draft.data.caster !== "");
    return { base: rules.base, columns, acDisplay: setting("acDisplay") };
  }

  /** Gives why it could not be laid, or a blank. */
  async #lay(pasted: Pasted | PasteFault): Promise<string> {
    if ("problem" in pasted) return pasteFaultText(pasted);
    await this.#change(pasted.grid, pastedText(this.#draft.now.grid, pasted), pasted.isWhole);
    return "";
  }

  /** One cell's worth is typed into it as usual. */
  #onPaste(event: ClipboardEvent): void {
    const [cell, text = ""] = [cellAt(event.target), event.clipboardData?.getData("text/plain")];
    if (!cell || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    const control = event.target as HTMLInputElement;
    control.value = control.defaultValue;
    const cells = cellsOf(text, !/\p{L}/u.test(text));
    const paste = async (): Promise<void> => {
      const problem = await this.#lay(pasteBlock(this.#around(), this.#draft.now.grid, cells, cell.level, cell.column));
      if (problem) warn(problem);
    };
    inBackground(this.#inTurn(paste));
  }
}
