import { dequal } from "dequal";
import { ruleOf } from "../../engine/conditions.ts";
import { inform, t, warn } from "../../foundry/core/i18n.ts";
import { ownRows, saveOwnTable, useOwnTable } from "../../foundry/setup/own-table.ts";
import { CONDITION_NAMES, RULEBOOK } from "../../rules/game/rulebook.ts";
import { CRITICAL_ROWS, type CriticalRow } from "../../rules/packets/critical-table/rows.ts";
import type { TableEditorView } from "../contexts/critical-tables.ts";
import { agrees } from "../dialogs/dialogs.ts";
import { placeText, rowText } from "../format/critical-row.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { blankDraft, coverageOf, draftOf, type DraftRow, readDraft } from "./table-draft.ts";
import { keepDraft, keptDraft } from "./table-keeping.ts";
import { faultTexts, inRoundsText, resultWording } from "./table-wording.ts";
import { type Commands, type Listeners, openWindow, SetupWindow, type WindowControl } from "./window.ts";

const WOUNDS = CONDITION_NAMES.filter((name) => ruleOf(RULEBOOK, name).asWound);
const TEXT_FIELDS = ["from", "to", "place", "damage", "narration"] as const;

const EDITOR_ID = "wpg-table-editor";

function draftsOf(rows: readonly CriticalRow[]): DraftRow[] {
  return rows.map((row) => draftOf(row, { place: placeText(row), narration: rowText(row) }));
}

const PARTS = {
  rows: { template: templatePath("windows/editor-rows"), scrollable: [""] },
  check: { template: templatePath("windows/editor-check") },
  buttons: { template: templatePath("windows/editor-buttons") },
};

/**
 * Edits the GM's own critical table. Nothing is written to the world until it is saved, and a faulty table is not saved.
 * Edits are kept until they are saved or discarded, however the window closes.
 */
export class TableEditor extends SetupWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: EDITOR_ID,
    classes: ["wpg-table-editor"],
    window: { title: "WPG.TableEditor.title", icon: "fa-solid fa-pen", resizable: true },
    position: { width: 860, height: 760 },
  };

  static override PARTS = PARTS;

  readonly #saved = draftsOf(ownRows() ?? CRITICAL_ROWS);
  readonly #base = keptDraft()?.base ?? JSON.stringify(ownRows());
  #drafts = keptDraft()?.drafts ?? structuredClone(this.#saved);

  protected readonly commands: Commands = {
    addRow: () => this.#redraw(`${this.#drafts.push(blankDraft(this.#drafts)) - 1}-from`),
    removeRow: (row) => {
      this.#drafts.splice(Number(row), 1);
      return this.#redraw(this.#drafts.length ? `${Math.min(Number(row), this.#drafts.length - 1)}-from` : "add");
    },
    addWound: (row) => {
      const count = this.#drafts[Number(row)]?.wounds.push({ condition: "stunned", rounds: "1" }) ?? 0;
      return this.#redraw(`${row}-${count - 1}-condition`);
    },
    removeWound: (value) => {
      const [row = 0, wound = 0] = value.split("-").map(Number);
      this.#drafts[row]?.wounds.splice(wound, 1);
      return this.#redraw(`${row}-add`);
    },
    save: () => this.once(() => this.#save()),
    cancel: () => this.once(() => this.#discard()),
  };

  protected override readonly listeners: Listeners = { input: (control) => this.#typed(control) };

  protected view(): TableEditorView {
    const { rows, faults } = readDraft(this.#drafts);
    return {
      rows: this.#drafts.map((draft, index) => ({
        ...draft,
        index,
        number: index + 1,
        isFaulty: faults.some((fault) => fault.rows.includes(index + 1)),
        wounds: draft.wounds.map((wound) => ({
          ...wound,
          hasClock: ruleOf(RULEBOOK, wound.condition).asWound !== "untimed" || wound.rounds !== "",
          inRounds: inRoundsText(wound.rounds),
          choices: Object.fromEntries([...WOUNDS, wound.condition].map((name) => [name, t(`Condition.${name}`)])),
        })),
      })),
      coverage: coverageOf(rows).map(({ total, rows: { length } }) => ({
        total,
        state: length === 1 ? "once" : length ? "overlap" : "gap",
      })),
      faults: faultTexts(faults),
      isEdited: keptDraft() !== null,
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (keptDraft()) inform(t("TableEditor.kept"));
  }

  /** Puts other rows in the place of the edits so far. */
  async load(rows: readonly CriticalRow[]): Promise<void> {
    this.#drafts = draftsOf(rows);
    this.#keep();
    await this.render();
  }

  #keep(): void {
    keepDraft(dequal(this.#drafts, this.#saved) ? null : { base: this.#base, drafts: this.#drafts });
  }

  async #discard(): Promise<void> {
    if (keptDraft() && !(await agrees(t("TableEditor.title"), t("TableEditor.discard")))) return;
    keepDraft(null);
    await this.close();
  }

  async #typed({ dataset, value, parentElement }: WindowControl): Promise<void> {
    const draft = this.#drafts[Number(dataset["row"])];
    const wound = draft?.wounds[Number(dataset["wound"])];
    const field = TEXT_FIELDS.find((name) => name === dataset["field"]);
    if (draft && field) draft[field] = value;
    const isNewWound = dataset["field"] === "condition";
    if (wound && isNewWound) {
      wound.condition = WOUNDS.find((name) => name === value) ?? wound.condition;
      if (ruleOf(RULEBOOK, wound.condition).asWound === "untimed") wound.rounds = "";
    } else if (wound) {
      wound.rounds = value;
      parentElement?.querySelector(".wpg-hint")?.replaceChildren(inRoundsText(value));
    }
    this.#keep();
    await this.render(isNewWound ? {} : { parts: ["check"] });
    this.#markFaultyRows();
  }

  /** The rows are not drawn again while the GM types in them. */
  #markFaultyRows(): void {
    const faulty = new Set(readDraft(this.#drafts).faults.flatMap(({ rows }) => rows));
    for (const [index, row] of this.element.querySelectorAll(".wpg-draft").entries())
      row.classList.toggle("wpg-faulty", faulty.has(index + 1));
  }

  async #redraw(focus: string): Promise<void> {
    this.#keep();
    await this.render();
    this.focusOn(`#wpg-draft-${focus}`);
  }

  async #save(): Promise<void> {
    const { rows, faults } = readDraft(this.#drafts);
    if (faults.length) {
      warn(t("TableEditor.refused", { fault: faultTexts(faults)[0] ?? "" }));
      this.focusOn(`#wpg-draft-${(faults[0]?.rows[0] ?? 1) - 1}-from`);
      return;
    }
    const isOvertaken = ownRows() !== null && JSON.stringify(ownRows()) !== this.#base;
    if (isOvertaken && !(await agrees(t("TableEditor.title"), t("TableEditor.overwrite")))) return;
    await saveOwnTable(
      rows.toSorted((a, b) => a.from - b.from),
      resultWording,
    );
    await useOwnTable(true);
    keepDraft(null);
    inform(t("TableEditor.saved"));
    await this.close();
  }
}

/** Opens the editor on a table that cannot be saved as it is. It asks before it replaces unsaved edits. */
export async function mendTable(rows: readonly CriticalRow[]): Promise<void> {
  if (keptDraft() && !(await agrees(t("TableEditor.title"), t("TableEditor.replace")))) return;
  await openWindow(TableEditor);
  const editor = foundry.applications.instances.get(EDITOR_ID);
  if (editor instanceof TableEditor) await editor.load(rows);
}
