import { inBackground, t } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { isNewerWorld } from "../../foundry/migrations/format.ts";
import { changeSettings, onSettingChange, setting } from "../../foundry/core/settings.ts";
import { SYSTEM_ID } from "../../foundry/core/system.ts";
import { MAKER } from "../town/load.ts";
import { openEntry, WINDOWS } from "./directory.ts";

const PARTY = new Lazy(() => import("../party/open-party.ts"));

function registerMenus(): void {
  for (const [key, entry] of Object.entries(WINDOWS)) {
    const { title, hint, icon, gmOnly: restricted } = entry;
    /** Foundry wants a window's class at once. This one only fetches the real one. */
    class Opener extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await openEntry(entry);
        return this;
      }
    }
    game.settings.registerMenu(SYSTEM_ID, key, { name: title, label: title, hint, icon, type: Opener, restricted });
  }
}

function addTools(tools: Record<string, foundry.applications.ui.SceneControls.Tool>): void {
  for (const [key, entry] of Object.entries(WINDOWS)) {
    const { title, icon, isTool, gmOnly } = entry;
    if (!isTool || (gmOnly && !game.user.isGM)) continue;
    const name = `wpg-${key}`;
    const onChange = (): void => {
      inBackground(openEntry(entry));
    };
    tools[name] = { name, title, icon, order: Object.keys(tools).length + 1, button: true, onChange };
  }
}

function addButton(
  directory: HTMLElement,
  name: string,
  glyph: string,
  label: string,
  open: () => Promise<void>,
): void {
  if (directory.querySelector(`.wpg-${name}-button`)) return;
  const icon = Object.assign(document.createElement("i"), { className: `fa-solid fa-${glyph}`, inert: true });
  const button = Object.assign(document.createElement("button"), { type: "button", className: `wpg-${name}-button` });
  button.append(icon, " ", label);
  button.addEventListener("click", () => {
    inBackground(open());
  });
  directory.querySelector(".header-actions")?.append(button);
}

/** Once, and only in a new world: one that has actors is already under way. */
async function welcomeIfNew(): Promise<void> {
  if (!game.user.isActiveGM || setting("welcomed") || game.actors.size || isNewerWorld()) return;
  await openEntry(WINDOWS.welcome);
  await changeSettings({ welcomed: true });
}

export function registerWindows(): void {
  registerMenus();
  Hooks.on("getSceneControlButtons", (controls) => {
    addTools(controls["tokens"]?.tools ?? {});
  });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.can("ACTOR_CREATE"))
      addButton(element, "maker", "user-plus", t("Maker.title"), () => MAKER.use(({ openMaker }) => openMaker()));
    if (game.user.isGM) addButton(element, "paste", "paste", t("Importer.title"), () => openEntry(WINDOWS.importer));
    addButton(element, "party", "people-group", t("Party.open"), () => PARTY.use(({ openParty }) => openParty()));
    addButton(element, "turn", "hourglass-half", t("Turn.title"), () => openEntry(WINDOWS.turn));
  });
  onSettingChange((key) => {
    if (key === "turnShown") inBackground(openEntry(WINDOWS.turn));
  });
  Hooks.once("ready", () => {
    inBackground(welcomeIfNew());
  });
}
