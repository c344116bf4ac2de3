import { inBackground } from "../../foundry/core/i18n.ts";
import type { CharacterView } from "../contexts/sheets.ts";
import { type SheetViewOf, templatePath } from "../rendering/templates.ts";
import { CreatureSheet } from "./actor-sheet.ts";
import { WORKINGS, type Workings } from "./load.ts";
import type { Tab } from "./views/character.ts";
import type { Subject } from "./views/subject.ts";

const PARTS = { body: { template: templatePath("sheets/character") } };

export class CharacterSheet extends CreatureSheet<SheetViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    classes: ["wpg-character"],
    position: { width: 810, height: 720 },
    actions: { showTab: CharacterSheet.#showTab },
  };
  static override PARTS = PARTS;

  #tab: Tab = "combat";

  static #showTab(this: CharacterSheet, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.#tab = WORKINGS.now?.TABS.find((tab) => tab === dataset["key"]) ?? this.#tab;
    inBackground(this.render());
  }

  protected override view(subject: Subject, { characterView }: Workings): CharacterView | null {
    const { sheet } = subject;
    return sheet.type === "character" ? characterView(subject, sheet.system, this.#tab) : null;
  }
}
