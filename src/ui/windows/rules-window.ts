import { hasString, t } from "../../foundry/core/i18n.ts";
import { changeChoices } from "../../foundry/setup/house-rules.ts";
import { DEFAULT_RULES } from "../../rules/game/settings.ts";
import type { ImportNews, RulesView } from "../contexts/windows.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { CriticalTablesWindow } from "./critical-tables-window.ts";
import { chooseFiles } from "./file-chooser.ts";
import { choosePreset, presetsView } from "./presets.ts";
import { exportRules, importRules } from "./rules-transfer.ts";
import { changeField, FIELD_GROUPS, type FieldKey, fieldView, ladderView } from "./setting-fields.ts";
import { type Commands, type Listeners, openWindow, SetupWindow, type WindowControl } from "./window.ts";

const PAGES = ["packets", "finer", "ladder", "table"] as const;

const PARTS = {
  rules: {
    template: templatePath("windows/rules"),
    templates: [templatePath("windows/presets"), templatePath("windows/field"), templatePath("windows/ladder")],
    scrollable: PAGES.map((page) => `[data-page="${page}"]`),
  },
};

/** The rules that the world plays by. Everyone can read them, and a GM can change them. */
export class RulesWindow extends SetupWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: "wpg-rules",
    classes: ["wpg-rules"],
    window: { title: "WPG.Rules.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 820, height: 780 },
  };

  static override PARTS = PARTS;

  #page: (typeof PAGES)[number] = "packets";
  #news: ImportNews | null = null;

  protected readonly commands: Commands = {
    preset: choosePreset,
    page: (wanted) => {
      this.#page = PAGES.find((page) => page === wanted) ?? this.#page;
      return this.render();
    },
    resetLadder: () => changeChoices(() => ({ dyingLadder: DEFAULT_RULES.dyingLadder })),
    criticalTables: () => openWindow(CriticalTablesWindow),
    export: exportRules,
    import: () => {
      chooseFiles(this.element, { accept: ".json,application/json" }, (files) => this.#importChosen(files));
    },
  };

  protected override readonly listeners: Listeners = { change: (control) => this.#changed(control) };

  protected view(): RulesView {
    const page = this.#page;
    return {
      ...presetsView(),
      prefix: this.id,
      withFacts: false,
      page,
      pageLabel: t(`Rules.page.${page}`),
      pages: PAGES.map((name) => ({ name, label: t(`Rules.page.${name}`), current: name === page })),
      ladder: page === "ladder" && ladderView(),
      groups: Object.entries<readonly FieldKey[]>(page === "ladder" ? {} : FIELD_GROUPS[page]).map(([name, keys]) => ({
        name,
        title: t(`Rules.group.${name}.title`),
        credit: hasString(`Rules.group.${name}.credit`) && t(`Rules.group.${name}.credit`),
        fields: keys.map((key) => fieldView(key, this.id)),
      })),
      news: this.#news,
    };
  }

  #changed(control: WindowControl): Promise<void> {
    this.#news = null;
    return changeField(control);
  }

  async #importChosen([file]: readonly File[]): Promise<void> {
    this.#news = null;
    if (file) this.#news = await importRules(file);
    await this.render();
  }
}
