import { ApplicationV2 } from "../apps/application.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { Slot } from "../core/slot.ts";
import { strictInstances } from "../core/strict.ts";
import { type Combat, type Combatant, createCombat, viewedCombat } from "../documents/combat.ts";
import { currentUser } from "../documents/user.ts";
import { button, type Child, coalesced, h, iconButton, on, part, refill } from "../html/dom.ts";

async function toggleDefeated({ isDefeated, actor, combat, id }: Combatant): Promise<void> {
  await combat.updateEmbeddedDocuments("Combatant", [{ _id: id, defeated: !isDefeated }]);
  await actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: !isDefeated, overlay: true });
}

function initiativeCell(combatant: Combatant): Child {
  const { initiative, isOwner, name, combat, id } = combatant;
  if (initiative === null)
    return (
      isOwner &&
      iconButton(`Roll initiative for ${name}`, "dice-d20", () => combat.rollInitiative([id]), {
        "data-action": "rollInitiative",
      })
    );
  if (!currentUser().isGM) return h("span", {}, String(initiative));
  const input = h("input", {
    type: "text",
    class: "initiative-input",
    inputmode: "numeric",
    value: initiative,
    "aria-label": `Initiative of ${name}`,
  });
  return on(input, "change", () =>
    combatant.update({ initiative: Number.isFinite(parseFloat(input.value)) ? parseFloat(input.value) : null }),
  );
}

function row(combatant: Combatant): HTMLElement {
  const { id, name, img, hidden, isDefeated, actor, token, combat } = combatant;
  const control = (label: string, glyph: string, action: string, run: () => unknown, pressed?: boolean): Child =>
    currentUser().isGM &&
    iconButton(label, glyph, run, {
      class: "icon combatant-control",
      "data-action": action,
      "aria-pressed": pressed?.toString(),
    });
  const effects = actor?.effects
    .filter((effect) => effect.$showsIcon)
    .map((effect) => h("img", { class: "token-effect", src: effect.img ?? "", alt: effect.name, title: effect.name }));
  const classes = [
    "combatant",
    combat.started && combat.combatant === combatant && "active",
    hidden && "hide",
    isDefeated && "defeated",
  ];
  const element = h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-combatant-id": id },
    h("img", { class: "token-image", src: img, alt: "" }),
    h(
      "div",
      { class: "token-name" },
      h("strong", { class: "name" }, name),
      h(
        "div",
        { class: "combatant-controls" },
        control("Hidden", "eye-slash", "toggleHidden", () => combatant.update({ hidden: !hidden }), hidden),
        control("Defeated", "skull", "toggleDefeated", () => toggleDefeated(combatant), isDefeated),
        control("Remove from the encounter", "xmark", "remove", () => combatant.delete()),
        h("div", { class: "token-effects" }, ...(effects ?? [])),
      ),
    ),
    h("div", { class: "token-initiative" }, initiativeCell(combatant)),
  );
  const isPlain = ({ target }: Event): boolean => target instanceof Element && !target.closest("button, input, a");
  on(element, "click", (event) => isPlain(event) && combatant.isOwner && token?.object?.control());
  return on(element, "dblclick", (event) => isPlain(event) && actor?.visible && actor.sheet?.render({ force: true }));
}

function turnControls(combat: Combat): Child[] {
  if (!currentUser().isGM)
    return [
      combat.started &&
        combat.combatant?.isOwner &&
        button("End Turn", () => combat.nextTurn(), { "data-action": "nextTurn" }),
    ];
  const end = button("End Combat", () => combat.endCombat(), { "data-action": "endCombat" });
  if (!combat.started)
    return [button("Begin Combat", () => combat.startCombat(), { "data-action": "startCombat" }), end];
  const step = (
    label: string,
    glyph: string,
    action: "previousRound" | "previousTurn" | "nextTurn" | "nextRound",
  ): Child => iconButton(label, glyph, () => combat[action](), { "data-action": action });
  return [
    step("Previous Round", "backward-step", "previousRound"),
    step("Previous Turn", "arrow-left", "previousTurn"),
    end,
    step("Next Turn", "arrow-right", "nextTurn"),
    step("Next Round", "forward-step", "nextRound"),
  ];
}

function headerControls(combat: Combat | null): Child[] {
  if (!currentUser().isGM) return [];
  if (!combat)
    return [
      button("Create Encounter", createCombat, {
        "data-action": "createCombat",
      }),
    ];
  return [
    iconButton("Roll All", "users", () => combat.rollAll(), { "data-action": "rollAll" }),
    iconButton("Roll NPCs", "users-gear", () => combat.rollNPC(), { "data-action": "rollNPC" }),
  ];
}

function drawInto(element: HTMLElement): void {
  const combat = viewedCombat();
  const title = combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No encounter";
  const scrolled = element.querySelector(".combat-tracker")?.scrollTop ?? 0;
  for (const combatant of combat?.combatants ?? []) combatant.prepareDerivedData();
  const list = h(
    "ol",
    { class: "combat-tracker plain" },
    ...(combat?.turns.filter(({ visible }) => visible).map(row) ?? []),
  );
  refill(
    element,
    h(
      "header",
      { class: "combat-tracker-header" },
      h(
        "div",
        { class: "encounter-controls flexrow" },
        h("strong", { class: "encounter-title" }, title),
        ...headerControls(combat),
      ),
    ),
    list,
    h("div", { class: "combat-controls flexrow" }, ...(combat ? turnControls(combat) : [])),
  );
  Hooks.callAll("renderCombatTracker", tracker.value, element, { combat }, {});
  list.scrollTop = scrolled;
}

class TrackerPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "combat-popout",
    window: { title: "Combat", contentClasses: ["sidebar-tab", "combat-sidebar"] },
    position: { width: 300 },
  };

  override _renderHTML(): null {
    return null;
  }

  override _onRender(): Promise<void> {
    draw();
    return Promise.resolve();
  }
}

const popout = new TrackerPopout();

function draw(): void {
  drawInto(part("combat"));
  const content = popout.element?.querySelector<HTMLElement>(".window-content");
  if (content) drawInto(content);
}

const drawSoon = coalesced(draw);

/** A system may put a subclass in `CONFIG.ui.combat`, through which every drawing then goes. */
export class CombatTracker {
  render(): Promise<this> {
    drawSoon();
    return Promise.resolve(this);
  }
  renderPopout(): Promise<ApplicationV2> {
    return popout.render({ force: true });
  }
  get viewed(): Combat | null {
    return viewedCombat();
  }
  get element(): HTMLElement {
    return part("combat");
  }
}
strictInstances(CombatTracker);

export const uiClasses = { combat: CombatTracker };

/** Empty until the screen is built. */
export const tracker = new Slot<CombatTracker>("a tracker");
