import { inBackground } from "../../foundry/core/i18n.ts";
import { SYSTEM_ID } from "../../foundry/core/system.ts";
import { moveToNextSide } from "../../foundry/edits/sides.ts";
import { engagingOf } from "../../foundry/world/creatures.ts";
import { type Participant, participantOfCombatant, participantsIn } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import { toggleTarget } from "../../foundry/world/targets.ts";
import { attackWithSelected } from "../commands/attack.ts";
import { attempt } from "../commands/attempt.ts";
import { addWithoutTokens } from "../commands/enlist.ts";
import { requestRelease } from "../commands/simple.ts";
import { callSurprise } from "../commands/surprise.ts";
import type { TemplateContexts } from "../contexts/templates.ts";
import { renderTemplate } from "../rendering/templates.ts";
import { combatantStatusOf } from "./status.ts";

interface Row {
  readonly element: HTMLElement;
  readonly participant: Participant;
  readonly combatant: Combatant.Implementation;
}

type Handlers = Readonly<Partial<Record<string, (button: HTMLElement, event: MouseEvent) => Promise<unknown>>>>;

/** The row and the button that had the keyboard's focus, which the tracker's redrawing loses. */
let focused: { readonly owner: string; readonly name: string } | null = null;

async function inject<Name extends "side" | "standing" | "tracker-tools">(
  parent: Element,
  owner: string,
  template: Name,
  view: TemplateContexts[`play/${Name}`],
  handlers: Handlers,
): Promise<void> {
  const html = await renderTemplate(`play/${template}`, view);
  parent.querySelector(`:scope > .wpg-${template}`)?.remove();
  parent.insertAdjacentHTML("beforeend", html);
  for (const button of parent.querySelectorAll<HTMLElement>(`.wpg-${template} [data-wpg]`)) {
    const name = button.dataset["wpg"] ?? "";
    if (focused?.owner === owner && focused.name === name && document.activeElement === document.body)
      button.focus({ preventScroll: true });
    button.addEventListener("click", (event) => {
      // The row itself pans to its token.
      event.stopPropagation();
      focused = event.detail ? null : { owner, name };
      inBackground(handlers[name]?.(button, event) ?? Promise.resolve());
    });
  }
}

async function redraw(): Promise<void> {
  await ui.combat.render();
}

async function decorate(
  { element: row, participant, combatant }: Row,
  engagers: readonly Participant[],
): Promise<void> {
  const status = combatantStatusOf(participant, combatant, engagers);
  row.classList.toggle("wpg-doomed", status.deathClocks.length > 0);
  const handlers: Handlers = {
    side: () => moveToNextSide(participant, combatant),
    release: (button) => requestRelease(button.dataset["engager"] ?? "", participant.id),
    disengage: () => attempt({ do: "move", by: participant.id, to: null }),
    target(_button, event) {
      toggleTarget(participant, event.shiftKey);
      return redraw();
    },
  };
  await inject(row.querySelector(".combatant-controls") ?? row, participant.id, "side", status, handlers);
  if (status.deathClocks.length + status.conditions.length + status.engagers.length)
    await inject(row, participant.id, "standing", status, handlers);
}

function rowsOf(html: Element): Row[] {
  return [...html.querySelectorAll<HTMLElement>("li[data-combatant-id]")].flatMap((element) => {
    const combatant = ui.combat.viewed?.combatants.get(element.dataset["combatantId"] ?? "");
    const participant = combatant && participantOfCombatant(combatant);
    return participant ? { element, participant, combatant } : [];
  });
}

/** Hiding a token does not hide its combatant, so Foundry would still list it. */
function keepSecrets({ element, participant, combatant }: Row): void {
  const { turn, name, isAlias } = knownOf(participant, combatant.parent);
  if (!turn) element.remove();
  if (!isAlias) return;
  element.querySelector(".token-name .name")?.replaceChildren(name);
  element.querySelector("img")?.setAttribute("alt", name);
}

function decorateAll(html: Element): void {
  const combat = ui.combat.viewed;
  if (!combat) return;
  const engagers = participantsIn(combat).filter((participant) => engagingOf(participant).length);
  for (const row of rowsOf(html)) {
    inBackground(
      decorate(
        row,
        engagers.filter((engager) => engagingOf(engager).includes(row.participant.id)),
      ),
    );
  }
  const header = html.querySelector(".combat-tracker-header");
  if (header && game.user.isGM)
    inBackground(
      inject(
        header,
        "",
        "tracker-tools",
        {},
        { surprise: () => callSurprise(combat), attack: attackWithSelected, enlist: () => addWithoutTokens(combat) },
      ),
    );
}

const unseen = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    unseen.unobserve(target);
    decorateAll(target);
  }
});

/** Foundry redraws the tracker at every hit, even behind the chat log. One that nobody sees can wait until it is shown. */
function onRender(_tracker: unknown, html: HTMLElement): void {
  if (!game.user.isGM) rowsOf(html).forEach(keepSecrets);
  if (html.checkVisibility()) decorateAll(html);
  else unseen.observe(html);
}

const REDRAW_AFTER_MS = 60;
/** Hit points and positions are not among them, so a plain hit or a step redraws nothing. */
const SHOWN_FIELDS = [
  `flags.${SYSTEM_ID}.engaging`,
  "name",
  "hidden",
  "disposition",
  "system.hideName",
  "system.alias",
  "system.state",
];

/** Adds sides, conditions, clocks, engagements and a target button to Foundry's own tracker. */
export function registerTracker(): void {
  Hooks.on("renderCombatTracker", onRender);
  const soon = foundry.utils.debounce(() => {
    if (ui.combat.viewed) inBackground(redraw());
  }, REDRAW_AFTER_MS);
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect", "targetToken"] as const) {
    Hooks.on(hook, () => {
      soon();
    });
  }
  const onUpdate = (_document: unknown, changed: object): void => {
    if (SHOWN_FIELDS.some((path) => foundry.utils.getProperty(changed, path) !== undefined)) soon();
  };
  Hooks.on("updateToken", onUpdate);
  Hooks.on("updateActor", onUpdate);
  Hooks.on("updateItem", onUpdate);
  Hooks.on("deleteItem", () => {
    soon();
  });
}
