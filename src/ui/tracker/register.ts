import { inBackground } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { askRangeWith } from "../../foundry/listeners/caught-rolls.ts";
import { watchPicks } from "../../foundry/world/picks.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import { COMMANDS } from "../commands/load.ts";
import { registerRedraws } from "./redraws.ts";
import { rowElementsOf, rowOf } from "./rows.ts";

const DECORATIONS = new Lazy(() => import("./decorations.ts"));

/** Hiding a token does not hide its combatant, so Foundry would still list it. */
function keepSecrets(element: HTMLElement): void {
  const row = rowOf(element);
  const known = row && knownOf(row.participant, row.combatant.parent);
  // A monster's row outlives its token under the true name of its kind.
  const hasLeft = !row && ui.combat.viewed?.combatants.get(element.dataset["combatantId"] ?? "")?.actor;
  if (known ? !known.turn : hasLeft) element.remove();
  if (!known?.isAlias) return;
  element.querySelector(".token-name .name")?.replaceChildren(known.name);
  element.querySelector("img")?.setAttribute("alt", known.name);
}

function decorate(html: Element): void {
  if (!ui.combat.viewed) return;
  inBackground(
    DECORATIONS.use(({ decorateAll }) => {
      decorateAll(html);
    }),
  );
}

const unseen = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    unseen.unobserve(target);
    decorate(target);
  }
});

/** Foundry redraws the tracker at every hit, even behind the chat log. One that nobody sees can wait until it is shown. */
function onRender(_tracker: unknown, html: HTMLElement): void {
  if (!game.user.isGM) rowElementsOf(html).forEach(keepSecrets);
  if (html.checkVisibility()) decorate(html);
  else unseen.observe(html);
}

/** A roll is held back for the answer, and must still be shown if the question cannot be fetched. */
function askRange(): Promise<number | null> {
  const answer = COMMANDS.use((commands) => commands.askRange());
  inBackground(answer);
  return answer.catch(() => null);
}

/** Adds sides, phases, conditions, clocks and engagements to Foundry's own tracker, and what a fight with no map needs. */
export function registerTracker(): void {
  Hooks.on("renderCombatTracker", onRender);
  watchPicks();
  askRangeWith(askRange);
  registerRedraws();
}
