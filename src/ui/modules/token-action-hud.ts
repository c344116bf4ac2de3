import { asHtml, inBackground } from "../../foundry/core/i18n.ts";
import { onSettingChange } from "../../foundry/core/settings.ts";
import { isParty } from "../../foundry/data/sheets.ts";
import { COMMANDS } from "../commands/load.ts";
import type { OddsContent } from "../odds/content.ts";
import { isPlay, PLAYS } from "../sheets/form/actions.ts";
import { guarded } from "./guard.ts";
import { groupName, HUD_GROUPS, hudEntriesOf, type HudEntry } from "./hud-entries.ts";
import { chanceText, oddsFor, oddsHtml, settleOdds } from "./hud-odds.ts";

interface ActionHandler {
  /** Null while several tokens are selected. */
  readonly actor: Actor.Implementation | null;
  addActions(actions: object[], group: { id: string }): void;
}

interface RollHandler {
  readonly actor: Actor.Implementation | null;
  readonly action: { readonly system?: Partial<HudEntry> };
  readonly isShift: boolean;
  readonly isRightClick: boolean;
  renderItem(actor: Actor.Implementation, itemId: string): boolean;
}

interface CoreApi {
  readonly SystemManager: new () => object;
  readonly ActionHandler: new () => ActionHandler;
  readonly RollHandler: new () => RollHandler;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      tokenActionHudCoreApiReady: () => void;
      tokenActionHudSystemReady: (module: { api: object }) => void;
      forceUpdateTokenActionHud: () => void;
    }
  }
}

const MODULE = "Token Action HUD";
/** Long enough for the card that changed the world to be shown first. */
const AFTER_CHANGE_MS = 150;
/** The module redraws for its own actor, but the odds also depend on the target. */
const CHANGES = ["targetToken", "updateActor", "updateToken", "createActiveEffect", "deleteActiveEffect"] as const;

let builds = 0;

function redraw(): void {
  Hooks.callAll("forceUpdateTokenActionHud");
}

/** The module shows a name as text, and takes every title and tooltip as HTML. */
function actionOf(entry: HudEntry, odds: OddsContent | null): object {
  const { action, itemId, data, name, img, figures } = entry;
  const [info2, info3] = figures.map(({ label, text }) => ({ text, title: asHtml(label || text) }));
  return {
    id: [action, itemId, ...Object.entries(data).flat()].join("-"),
    name,
    img,
    ...(odds && { info1: { text: chanceText(odds), title: oddsHtml(odds) }, tooltip: { content: oddsHtml(odds) } }),
    info2,
    info3,
    system: { action, itemId, data },
  };
}

function build(handler: ActionHandler): void {
  const { actor } = handler;
  const build = ++builds;
  if (!actor?.isOwner || isParty(actor)) return;
  const all = hudEntriesOf(actor).map((entry) => ({ entry, odds: oddsFor(actor, entry) }));
  for (const id of HUD_GROUPS)
    handler.addActions(
      all.flatMap(({ entry, odds }) => (entry.group === id ? actionOf(entry, odds) : [])),
      { id },
    );
  const estimated = all.flatMap(({ entry, odds }) => (odds?.provisional ? entry : []));
  if (estimated.length)
    void guarded(MODULE, async () => {
      if (await settleOdds(actor, estimated, () => build === builds)) redraw();
    });
}

function press(handler: RollHandler, event: MouseEvent): void {
  const { actor, isShift: ask, isRightClick } = handler;
  const { action = "", itemId = "", data = {} } = handler.action.system ?? {};
  // As on a sheet, the second click of a double click is no second action.
  if (!actor || !isPlay(action) || event.detail > 1) return;
  if (isRightClick) handler.renderItem(actor, itemId);
  else inBackground(PLAYS[action]({ actor, itemId, data, ask, onPosted: redraw }));
}

function defaults(): object {
  const groups = HUD_GROUPS.map((id) => ({ id, name: groupName(id), listName: groupName(id), type: "system" }));
  const layout = groups.map((group) => {
    const { id, name } = group;
    return { id, nestId: id, name, type: "custom", groups: [{ ...group, nestId: `${id}_${id}` }] };
  });
  return { groups, layout };
}

function managerOn(core: CoreApi): CoreApi["SystemManager"] {
  class Actions extends core.ActionHandler {
    buildSystemActions(): Promise<void> {
      return guarded(MODULE, () => {
        build(this);
      });
    }
  }
  class Rolls extends core.RollHandler {
    handleActionClick(event: MouseEvent): void {
      press(this, event);
    }
  }
  return class extends core.SystemManager {
    getActionHandler = (): Actions => new Actions();
    getRollHandler = (): Rolls => new Rolls();
    getAvailableRollHandlers = (): object => ({ core: game.system.title });
    registerDefaults = defaults;
  };
}

function coreApi(): CoreApi | undefined {
  return foundry.utils.getProperty(game.modules.get("token-action-hud-core") ?? {}, "api") as CoreApi | undefined;
}

export async function start(): Promise<void> {
  await COMMANDS.load();
  if (!coreApi()) await new Promise<void>((resolve) => Hooks.once("tokenActionHudCoreApiReady", resolve));
  await guarded(MODULE, () => {
    const core = coreApi();
    if (core)
      Hooks.callAll("tokenActionHudSystemReady", {
        api: { SystemManager: managerOn(core), requiredCoreModuleVersion: "2" },
      });
    const redrawSoon = foundry.utils.debounce(redraw, AFTER_CHANGE_MS);
    for (const hook of CHANGES) Hooks.on(hook, redrawSoon);
    onSettingChange(redrawSoon);
  });
}
