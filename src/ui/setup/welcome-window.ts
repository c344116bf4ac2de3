import { rulebook, startAdventure } from "../../foundry/setup/shipped.ts";
import type { WelcomeView } from "../contexts/windows.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { ImporterWindow } from "./importer-window.ts";
import { openJournal, showOpening } from "../windows/opening.ts";
import { choosePreset, presetsView } from "../windows/presets.ts";
import { RulesWindow } from "../windows/rules-window.ts";
import { changeField, fieldView } from "../windows/setting-fields.ts";
import { type Commands, type Listeners, openWindow, SetupWindow } from "../windows/window.ts";

const PARTS = {
  welcome: {
    template: templatePath("windows/welcome"),
    templates: [templatePath("windows/presets"), templatePath("windows/field")],
    scrollable: [""],
  },
};

/** Takes a GM from a new world to a first fight. */
export class WelcomeWindow extends SetupWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: "wpg-welcome",
    classes: ["wpg-welcome"],
    window: { title: "WPG.Welcome.title", icon: "fa-solid fa-door-open" },
    position: { width: 820 },
  };

  static override PARTS = PARTS;

  protected readonly commands: Commands = {
    preset: choosePreset,
    rules: () => openWindow(RulesWindow),
    paste: () => openWindow(ImporterWindow),
    rulebook: async () => openJournal(await rulebook()),
    fight: () =>
      this.once(async () => {
        const instructions = await startAdventure("fight");
        await this.close();
        await showOpening(instructions);
      }),
    cellars: () =>
      this.once(async () => {
        const key = await startAdventure("cellars");
        await this.close();
        if (key) await openJournal(key);
      }),
  };

  protected override readonly listeners: Listeners = { change: changeField };

  protected view(): WelcomeView {
    return { ...presetsView(), prefix: this.id, withFacts: true, acDisplay: fieldView("acDisplay", this.id) };
  }
}
