import { inBackground } from "../../foundry/core/i18n.ts";
import { templatePath } from "../../foundry/core/system.ts";
import { CreatureSheet } from "./actor-sheet.ts";
import { characterView, type Tab, TABS } from "./views/character.ts";
import type { Subject } from "./views/subject.ts";

export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["wpg-character"],
    position: { width: 810, height: 720 },
    actions: { showTab: CharacterSheet.#showTab },
  };
  static override PARTS = { body: { template: templatePath("sheets/character") } };

  #tab: Tab = "combat";

  static #showTab(this: CharacterSheet, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.#tab = TABS.find((tab) => tab === dataset["key"]) ?? this.#tab;
    inBackground(this.render());
  }

  protected override view(subject: Subject): object {
    const { sheet } = subject;
    return sheet.type === "character" ? characterView(subject, sheet.system, this.#tab) : {};
  }
}
