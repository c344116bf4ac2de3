import { inBackground, t } from "../../foundry/core/i18n.ts";
import { mayPassPhase, moveToNextSide, passPhase } from "../../foundry/edits/sides.ts";
import { engagingOf } from "../../foundry/world/creatures.ts";
import { type Participant, participantsIn, selectedInTracker } from "../../foundry/world/participants.ts";
import { phaseIn } from "../../foundry/world/phases.ts";
import { targetIds, toggleSelected, toggleTarget } from "../../foundry/world/picking.ts";
import { COMMANDS } from "../commands/load.ts";
import type { TemplateContexts } from "../contexts/templates.ts";
import { renderTemplate } from "../rendering/templates.ts";
import { redraw } from "./redraws.ts";
import { type Row, rowElementsOf, rowOf } from "./rows.ts";
import { combatantStatusOf, type Picked } from "./status.ts";

type Handlers = Readonly<Partial<Record<string, (button: HTMLElement, event: MouseEvent) => Promise<unknown>>>>;

/** The row and the button that had the keyboard's focus, which the tracker's redrawing loses. */
let focused: { readonly owner: string; readonly name: string } | null = null;

async function inject<Name extends "phase" | "side" | "standing" | "tracker-tools">(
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

async function decorate(
  { element: row, participant, combatant }: Row,
  engagers: readonly Participant[],
  picked: Picked,
): Promise<void> {
  const status = combatantStatusOf(participant, combatant, engagers, picked);
  row.classList.toggle("wpg-doomed", status.deathClocks.length > 0);
  const handlers: Handlers = {
    side: () => moveToNextSide(participant, combatant),
    release: (button) =>
      COMMANDS.use(({ requestRelease }) => requestRelease(button.dataset["engager"] ?? "", participant.id)),
    disengage: () => COMMANDS.use(({ attempt }) => attempt({ do: "move", by: participant.id, to: null })),
    select(_button, event) {
      toggleSelected(combatant, event.shiftKey);
      return redraw();
    },
    target(_button, event) {
      toggleTarget(participant, event.shiftKey);
      return redraw();
    },
  };
  await inject(row.querySelector(".combatant-controls") ?? row, participant.id, "side", status, handlers);
  if (status.deathClocks.length + status.conditions.length + status.engagers.length)
    await inject(row, participant.id, "standing", status, handlers);
}

/** Marks the rows that may act now. A phase of which this user sees no row is not named. */
async function showPhase(header: Element, combat: Combat.Implementation, rows: readonly Row[]): Promise<void> {
  const phase = phaseIn(combat);
  const members = new Set(phase && combat.turns.slice(phase.first, phase.end).filter(({ isDefeated }) => !isDefeated));
  for (const { element, combatant } of rows) element.classList.toggle("wpg-in-phase", members.has(combatant));
  const seen = rows.filter(({ combatant }) => members.has(combatant)).length;
  if (!phase?.side || !seen) {
    header.querySelector(":scope > .wpg-phase")?.remove();
    return;
  }
  const { round } = combat;
  const { side, first } = phase;
  const text = t("Tracker.phase", { side: t(`Side.${side}`) });
  const view = { side, text, isShared: seen > 1, mayPass: mayPassPhase(combat) };
  await inject(header, "", "phase", view, { pass: () => passPhase(combat, round, first) });
}

async function decorateHeader(header: Element, combat: Combat.Implementation, rows: readonly Row[]): Promise<void> {
  const tools = {
    surprise: () => COMMANDS.use(({ callSurprise }) => callSurprise(combat)),
    attack: () => COMMANDS.use(({ attackWithSelected }) => attackWithSelected()),
    save: () => COMMANDS.use(({ callForSave }) => callForSave()),
    enlist: () => COMMANDS.use(({ addWithoutTokens }) => addWithoutTokens(combat)),
  };
  if (game.user.isGM) await inject(header, "", "tracker-tools", {}, tools);
  await showPhase(header, combat, rows);
}

export function decorateAll(html: Element): void {
  const combat = ui.combat.viewed;
  if (!combat) return;
  const rows = rowElementsOf(html).flatMap((element) => rowOf(element) ?? []);
  const engagements = participantsIn(combat).flatMap((by) => engagingOf(by).map((foe) => ({ by, foe })));
  const byFoe = Map.groupBy(engagements, ({ foe }) => foe);
  const picked = { targeted: new Set(targetIds()), selected: new Set(selectedInTracker().map(({ id }) => id)) };
  for (const row of rows) {
    const engagers = byFoe.get(row.participant.id)?.map(({ by }) => by) ?? [];
    inBackground(decorate(row, engagers, picked));
  }
  const header = html.querySelector(".combat-tracker-header");
  if (header) inBackground(decorateHeader(header, combat, rows));
}
