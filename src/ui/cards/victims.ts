/** What befell many creatures, as a table. Those that fared alike share a row. */
import type { Id } from "../../engine/values.ts";
import { hasString, t } from "../../foundry/core/i18n.ts";
import { conditionIcon, conditionLabel } from "../../foundry/data/conditions.ts";
import { isHappening, type ShownEvent } from "../../referee/shown-events.ts";
import type { LinePart, VictimRow, VictimsPart } from "../contexts/card.ts";
import { conditionText } from "../format/conditions.ts";
import { crowdName } from "./crowd.ts";
import { conditionPart, happeningPart, hitPointPart, hpLeftNotes, resistedNotes } from "./event-parts.ts";
import { line } from "./parts.ts";
import { rolledPart, savePart } from "./roll-parts.ts";
import type { Viewer } from "./viewer.ts";

const ALWAYS_IN_A_ROW = ["saveRolled", "damaged", "healed", "conditionBegan", "conditionEnded", "clockRunning", "died"];

/** Whose row an event belongs in. One with no brief wording only joins a row that is under way. */
export function victimOf(event: ShownEvent, last: Id | null): Id | null {
  if (event.type === "sustained") return event.other ?? null;
  if (ALWAYS_IN_A_ROW.includes(event.type) || hasString(`Brief.${event.type}`)) return event.on;
  return (event.type === "rolled" || isHappening(event)) && event.on === last ? last : null;
}

type Cells = Pick<VictimRow, "rolls" | "hitPoints" | "results">;

/** Each is the event's usual line, less the creature's name where the row's heading gives that. */
function cellsOf(event: ShownEvent, viewer: Viewer): Partial<Cells> {
  switch (event.type) {
    case "saveRolled":
      return { rolls: [savePart(event, viewer)] };
    case "rolled":
      return { rolls: [rolledPart(event, viewer)] };
    case "damaged":
    case "healed":
      return {
        hitPoints: [{ ...hitPointPart(event, viewer), text: "", hint: hpLeftNotes(event, "Victims.hpLeft").join() }],
        results: resistedNotes(event).map((note) => line(note)),
      };
    case "conditionBegan":
    case "clockRunning":
      return {
        results: [
          {
            ...conditionPart(event, viewer),
            text: conditionText(event.condition),
            about: conditionLabel(event.condition),
          },
        ],
      };
    case "conditionEnded": {
      const text = t("Brief.conditionEnded", { condition: conditionText(event.condition) });
      return { results: [{ ...conditionPart(event, viewer), text }] };
    }
    case "died": {
      const text = t(event.cause === "turning" ? "Victims.destroyed" : "Victims.slain");
      return { results: [line(text, "grave", { img: conditionIcon("dead") })] };
    }
    default:
      if (!isHappening(event)) return {};
      return { results: [happeningPart(event, viewer, hasString(`Brief.${event.type}`) ? "brief" : "whole")] };
  }
}

function rowOf(events: readonly ShownEvent[], viewer: Viewer): Cells {
  const isSlain = events.some(({ type }) => type === "died");
  const cells = events
    .filter(({ type }) => !isSlain || type !== "conditionEnded")
    .map((event) => cellsOf(event, viewer));
  return {
    rolls: cells.flatMap(({ rolls = [] }) => rolls),
    hitPoints: cells.flatMap(({ hitPoints = [] }) => hitPoints),
    results: cells.flatMap(({ results = [] }) => results),
  };
}

/** How many came to each state, which can be read without scrolling the table. */
function tallyOf(fates: readonly Cells[]): VictimsPart["tally"] {
  const counts = new Map<string, number>();
  for (const { results } of fates)
    for (const text of new Set(results.filter(({ img }) => img).map(({ text, about }) => about ?? text)))
      counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].map(([label, count]) => ({ label, value: String(count) }));
}

/** A condition is explained once, under the table. So is its duration, if that is the same for all who have it. */
function legendOf(fates: readonly Cells[]): LinePart[] {
  const legend = new Map<string, LinePart>();
  for (const part of fates.flatMap(({ results }) => results).filter(({ img, hint }) => img && hint)) {
    const text = part.about ?? part.text;
    const { figure } = legend.get(text) ?? part;
    legend.set(text, { ...part, text, ...(figure !== part.figure && { figure: "" }) });
  }
  return [...legend.values()];
}

function unexplained(part: LinePart, legend: readonly LinePart[]): LinePart {
  const entry = part.img ? legend.find(({ text }) => text === (part.about ?? part.text)) : undefined;
  return entry ? { ...part, hint: "", ...(entry.figure && { figure: "" }) } : part;
}

function rollNameOf(events: readonly ShownEvent[]): string {
  const rolls = events.filter(({ type }) => type === "saveRolled" || type === "rolled");
  const [save, ...others] = new Set(rolls.map((event) => (event.type === "saveRolled" ? event.save : null)));
  return t(save && !others.length ? `Save.${save}` : "Victims.roll");
}

export function victimsPart(victims: ReadonlyMap<Id, readonly ShownEvent[]>, viewer: Viewer): VictimsPart {
  const fates = [...victims].map(([id, events]) => ({ name: viewer.name(id), ...rowOf(events, viewer) }));
  const alike = new Map<string, { names: string[]; cells: Cells }>();
  for (const { name, ...cells } of fates) {
    const key = JSON.stringify(cells);
    alike.set(key, { names: [...(alike.get(key)?.names ?? []), name], cells });
  }
  const legend = legendOf(fates);
  const rows = [...alike.values()].map(({ names, cells }) => ({
    ...cells,
    names: crowdName(names),
    results: cells.results.map((part) => unexplained(part, legend)),
  }));
  return {
    kind: "victims",
    text: t("Victims.count", { count: victims.size }),
    tally: tallyOf(fates),
    hasRolls: rows.some(({ rolls }) => rolls.length),
    rollName: rollNameOf([...victims.values()].flat()),
    hasHitPoints: rows.some(({ hitPoints }) => hitPoints.length),
    hasResults: rows.some(({ results }) => results.length),
    rows,
    legend,
  };
}
