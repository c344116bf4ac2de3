/** Written from Token Action HUD Core 2.1.1. It keeps the HUD as data, in `hud`. */
export function tokenActionHud(module) {
  const pressed = { isShift: false, isRightClick: false };
  const actorNow = () => {
    const [token, other] = canvas.tokens.controlled;
    return token && !other && token.actor.isOwner ? token.actor : null;
  };
  let groups = [];
  let available = new Map();

  class ActionHandler {
    get actor() {
      return actorNow();
    }
    addActions(actions, { id, type = "system" }) {
      // Of two with one id in a group the later is shown, and a click finds the first of any group.
      const byId = new Map(actions.map((action) => [action.id, JSON.parse(JSON.stringify(action))]));
      for (const action of byId.values()) {
        if (action.tooltip && typeof action.tooltip.content !== "string") throw new Error("a tooltip has no content");
        if (!available.has(action.id)) available.set(action.id, action);
      }
      for (const group of groups) if (group.id === id && group.type === type) group.actions.push(...byId.values());
    }
  }
  class RollHandler {
    get actor() {
      return actorNow();
    }
    get isShift() {
      return pressed.isShift;
    }
    get isRightClick() {
      return pressed.isRightClick;
    }
    renderItem(actor, id) {
      return Boolean(actor.items.get(id)?.sheet.render({ force: true }));
    }
  }
  class SystemManager {
    defaults = [];
  }

  const flattened = (nested, parent) =>
    nested.flatMap((group) => {
      if (group.nestId.split("_").slice(0, -1).join("_") !== parent) throw new Error(`${group.nestId} has no parent`);
      return [{ ...group, actions: [] }, ...flattened(group.groups ?? [], group.nestId)];
    });

  Hooks.on("ready", () => {
    module.api = { ActionHandler, RollHandler, SystemManager };
    Hooks.callAll("tokenActionHudCoreApiReady", module);
  });
  Hooks.on("tokenActionHudSystemReady", async ({ api }) => {
    if (globalThis.hud) throw new Error("the system has registered twice");
    if (!["2", "2.1", "2.1.1", undefined].includes(api.requiredCoreModuleVersion)) throw new Error("wrong version");
    const manager = new api.SystemManager(module.id);
    const { layout } = await manager.registerDefaults();
    if (!manager.getAvailableRollHandlers().core) throw new Error("the default roll handler is no choice");
    const [actions, rolls] = [manager.getActionHandler(), manager.getRollHandler("core")];
    const update = async () => {
      [groups, available] = [flattened(layout, ""), new Map()];
      await actions.buildSystemActions(groups.map(({ id }) => id));
    };
    for (const hook of ["controlToken", "updateItem", "forceUpdateTokenActionHud"]) Hooks.on(hook, update);
    const find = (name) => groups.flatMap((group) => group.actions).find((action) => action.name === name);
    globalThis.hud = {
      find,
      names: (name) => groups.flatMap((group) => (group.name === name ? group.actions.map((each) => each.name) : [])),
      click(name, { detail = 1, ...keys } = {}) {
        Object.assign(pressed, { isShift: false, isRightClick: false }, keys);
        rolls.action = available.get(find(name).id);
        rolls.handleActionClick(new MouseEvent("click", { detail }), null);
      },
    };
    await update();
  });
}
