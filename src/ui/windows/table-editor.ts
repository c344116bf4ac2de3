import type { AnyObject } from "fvtt-types/utils";
import { inform, t, warn } from "../../foundry/i18n.ts";
import { ownRows, saveOwnTable, useOwnTable } from "../../foundry/setup/own-table.ts";
import { templatePath } from "../../foundry/system.ts";
import type { ConditionName } from "../../rules/model/condition.ts";
import { CRITICAL_ROWS } from "../../rules/packets/critical-rows.ts";
import { placeText, rowText } from "../format/critical-row.ts";
import { blankDraft, coverageOf, draftOf, type DraftRow, readDraft } from "./table-draft.ts";
import { faultTexts, resultWording } from "./table-wording.ts";
import { type Commands, type Control, type Listeners, SetupWindow } from "./window.ts";

/** The conditions that make sense with no other creature or spell behind them. */
const WOUNDS: readonly ConditionName[] = [
  "stunned",
  "shock",
  "doubledOver",
  "reeling",
  "prone",
  "lostAttack",
  "clobbered",
  "blinded",
  "asleep",
  "poisoned",
  "paralyzed",
  "armLost",
  "legLost",
  "bleeding",
  "mortalWound",
  "dead",
];
/** The engine gives these no clock, whatever rounds are typed. */
const CLOCKLESS: readonly ConditionName[] = ["dead", "lostAttack", "armLost", "legLost"];
const TEXT_FIELDS = ["from", "to", "place", "damage", "narration"] as const;

/** Edits the GM's own critical table. Nothing is written until it is saved, and a faulty table is not saved. */
export class TableEditor extends SetupWindow {
  static override DEFAULT_OPTIONS = {
    id: "wpg-table-editor",
    classes: ["wpg-table-editor"],
    window: { title: "WPG.TableEditor.title", icon: "fa-solid fa-pen", resizable: true },
    position: { width: 860, height: 760 },
  };

  static override PARTS = {
    rows: { template: templatePath("windows/editor-rows"), scrollable: [""] },
    check: { template: templatePath("windows/editor-check") },
    buttons: { template: templatePath("windows/editor-buttons") },
  };

  readonly #drafts: DraftRow[] = (ownRows() ?? CRITICAL_ROWS).map((row) =>
    draftOf(row, { place: placeText(row), narration: rowText(row) }),
  );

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
    cancel: () => this.close(),
  };

  protected override readonly listeners: Listeners = { input: (control) => this.#typed(control) };

  protected view(): AnyObject {
    const { rows, faults } = readDraft(this.#drafts);
    return {
      rows: this.#drafts.map((draft, index) => ({
        ...draft,
        index,
        number: index + 1,
        isFaulty: faults.some((fault) => fault.rows.includes(index + 1)),
        wounds: draft.wounds.map((wound) => ({
          ...wound,
          hasClock: !CLOCKLESS.includes(wound.condition) || wound.rounds !== "",
          choices: Object.fromEntries([...WOUNDS, wound.condition].map((name) => [name, t(`Condition.${name}`)])),
        })),
      })),
      coverage: coverageOf(rows).map(({ total, rows: { length } }) => ({
        total,
        state: length === 1 ? "once" : length ? "overlap" : "gap",
      })),
      faults: faultTexts(faults),
    };
  }

  async #typed({ dataset, value }: Control): Promise<void> {
    const draft = this.#drafts[Number(dataset["row"])];
    const wound = draft?.wounds[Number(dataset["wound"])];
    const field = TEXT_FIELDS.find((name) => name === dataset["field"]);
    if (draft && field) draft[field] = value;
    if (wound && dataset["field"] === "rounds") wound.rounds = value;
    if (wound && dataset["field"] === "condition") {
      wound.condition = WOUNDS.find((name) => name === value) ?? wound.condition;
      if (CLOCKLESS.includes(wound.condition)) wound.rounds = "";
      await this.render();
    } else await this.render({ parts: ["check"] });
    this.#markFaultyRows();
  }

  /** The rows are not drawn again while the GM types in them. */
  #markFaultyRows(): void {
    const faulty = new Set(readDraft(this.#drafts).faults.flatMap(({ rows }) => rows));
    for (const [index, row] of this.element.querySelectorAll(".wpg-draft").entries())
      row.classList.toggle("wpg-faulty", faulty.has(index + 1));
  }

  async #redraw(focus: string): Promise<void> {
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
    await saveOwnTable(
      rows.toSorted((a, b) => a.from - b.from),
      resultWording,
    );
    await useOwnTable(true);
    inform(t("TableEditor.saved"));
    await this.close();
  }
}
