import { inBackground } from "../../foundry/i18n.ts";
import { SYSTEM_ID, templatePath } from "../../foundry/system.ts";
import { bodiesIn, type Body, bodyOfCombatant } from "../../foundry/world/bodies.ts";
import { engagingOf, sideOfBody, SIDES } from "../../foundry/world/creatures.ts";
import { likenessOf } from "../../foundry/world/secrets.ts";
import { toggleTarget } from "../../foundry/world/targets.ts";
import { attackWithSelected } from "../commands/attack.ts";
import { attempt } from "../commands/attempt.ts";
import { addWithoutTokens } from "../commands/enlist.ts";
import { breakEngagement } from "../commands/simple.ts";
import { callSurprise } from "../commands/surprise.ts";
import { standingOf } from "./standing.ts";

interface Row {
  readonly element: HTMLElement;
  readonly body: Body;
  readonly combatant: Combatant.Implementation;
}

type Handlers = Readonly<Partial<Record<string, (button: HTMLElement, event: MouseEvent) => Promise<unknown>>>>;

/** The row and the button that had the keyboard's focus, which the tracker's redrawing loses. */
let focused: { readonly owner: string; readonly name: string } | null = null;

async function inject(
  parent: Element,
  owner: string,
  template: string,
  view: object,
  handlers: Handlers,
): Promise<void> {
  const html = await foundry.applications.handlebars.renderTemplate(templatePath(`play/${template}`), { ...view });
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

async function decorate({ element: row, body, combatant }: Row, engagers: readonly Body[]): Promise<void> {
  const standing = standingOf(body, combatant, engagers);
  row.classList.toggle("wpg-doomed", standing.deathClocks.length > 0);
  const handlers: Handlers = {
    side: () =>
      combatant.setFlag(
        SYSTEM_ID,
        "side",
        SIDES[SIDES.findIndex((side) => side === sideOfBody(body, combatant)) + 1] ?? SIDES[0],
      ),
    release: (button) => breakEngagement(button.dataset["engager"] ?? "", body.id),
    disengage: () => attempt({ do: "move", by: body.id, to: null }),
    target(_button, event) {
      toggleTarget(body, event.shiftKey);
      return redraw();
    },
  };
  await inject(row.querySelector(".combatant-controls") ?? row, body.id, "side", standing, handlers);
  if (standing.deathClocks.length + standing.conditions.length + standing.engagers.length)
    await inject(row, body.id, "standing", standing, handlers);
}

function rowsOf(html: Element): Row[] {
  return [...html.querySelectorAll<HTMLElement>("li[data-combatant-id]")].flatMap((element) => {
    const combatant = ui.combat.viewed?.combatants.get(element.dataset["combatantId"] ?? "");
    const body = combatant && bodyOfCombatant(combatant);
    return body ? { element, body, combatant } : [];
  });
}

/** Hiding a token does not hide its combatant, so Foundry would still list it. */
function keepSecrets({ element, body }: Row): void {
  const { alias, hidden } = likenessOf(body);
  if (hidden) element.remove();
  if (!alias) return;
  element.querySelector(".token-name .name")?.replaceChildren(alias);
  element.querySelector("img")?.setAttribute("alt", alias);
}

function decorateAll(html: Element): void {
  const combat = ui.combat.viewed;
  if (!combat) return;
  const engagers = bodiesIn(combat).filter((body) => engagingOf(body).length);
  for (const row of rowsOf(html)) {
    inBackground(
      decorate(
        row,
        engagers.filter((engager) => engagingOf(engager).includes(row.body.id)),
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
