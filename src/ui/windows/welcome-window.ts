import type { AnyObject } from "fvtt-types/utils";
import { rulebook, startFirstFight } from "../../foundry/setup/shipped.ts";
import { templatePath } from "../../foundry/core/system.ts";
import { openJournal, showOpening } from "./opening.ts";
import { ImporterWindow } from "./importer-window.ts";
import { choosePreset, presetsView } from "./presets.ts";
import { RulesWindow } from "./rules-window.ts";
import { changeField, fieldView } from "./setting-fields.ts";
import { type Commands, type Listeners, openWindow, SetupWindow } from "./window.ts";

/** Takes a GM from a new world to a first fight. */
export class WelcomeWindow extends SetupWindow {
  static override DEFAULT_OPTIONS = {
    id: "wpg-welcome",
    classes: ["wpg-welcome"],
    window: { title: "WPG.Welcome.title", icon: "fa-solid fa-door-open" },
    position: { width: 820 },
  };

  static override PARTS = {
    welcome: {
      template: templatePath("windows/welcome"),
      templates: ["presets", "field"].map((name) => templatePath(`windows/${name}`)),
      scrollable: [""],
    },
  };

  protected readonly commands: Commands = {
    preset: choosePreset,
    rules: () => openWindow(RulesWindow),
    paste: () => openWindow(ImporterWindow),
    rulebook: async () => openJournal(await rulebook()),
    fight: () =>
      this.once(async () => {
        const instructions = await startFirstFight();
        await this.close();
        await showOpening(instructions);
      }),
  };

  protected override readonly listeners: Listeners = { change: changeField };

  protected view(): AnyObject {
    return { ...presetsView(), prefix: this.id, withFacts: true, acDisplay: fieldView("acDisplay", this.id) };
  }
}
