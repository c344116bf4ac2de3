import type { AnyObject } from "fvtt-types/utils";
import { hasString, t } from "../../foundry/core/i18n.ts";
import { changeChoices } from "../../foundry/setup/house-rules.ts";
import { templatePath } from "../../foundry/core/system.ts";
import { CriticalTablesWindow } from "./critical-tables-window.ts";
import { choosePreset, presetsView } from "./presets.ts";
import { exportRules, type ImportNews, importRules } from "./rules-transfer.ts";
import { changeField, FIELD_GROUPS, type FieldKey, fieldView, ladderView } from "./setting-fields.ts";
import { type Commands, type WindowControl, type Listeners, openWindow, SetupWindow } from "./window.ts";
import { DEFAULT_RULES } from "../../rules/game/settings.ts";

const PAGES = ["packets", "finer", "ladder", "table"] as const;

/** The rules that the world plays by. Everyone can read them, and a GM can change them. */
export class RulesWindow extends SetupWindow {
  static override DEFAULT_OPTIONS = {
    id: "wpg-rules",
    classes: ["wpg-rules"],
    window: { title: "WPG.Rules.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 820, height: 780 },
  };

  static override PARTS = {
    rules: {
      template: templatePath("windows/rules"),
      templates: ["presets", "field", "ladder"].map((name) => templatePath(`windows/${name}`)),
      scrollable: PAGES.map((page) => `[data-page="${page}"]`),
    },
  };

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
    import: () => this.element.querySelector<HTMLElement>("input[type=file]")?.click(),
  };

  protected override readonly listeners: Listeners = { change: (control) => this.#changed(control) };

  protected view(): AnyObject {
    const page = this.#page;
    return {
      ...presetsView(),
      prefix: this.id,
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

  async #changed(control: WindowControl): Promise<void> {
    const file = "files" in control ? control.files?.[0] : undefined;
    this.#news = null;
    if (control.type !== "file") return changeField(control);
    if (file) this.#news = await importRules(file);
    await this.render();
  }
}
