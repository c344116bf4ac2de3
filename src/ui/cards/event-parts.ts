import { ruleOf } from "../../engine/conditions.ts";
import { t } from "../../foundry/core/i18n.ts";
import { systemPath } from "../../foundry/core/system.ts";
import { conditionIcon } from "../../foundry/data/conditions.ts";
import type { ShownEvent, ShownOf } from "../../referee/shown-events.ts";
import { namesListed, RULEBOOK } from "../../rules/game/rulebook.ts";
import type { EventOf, Happening } from "../../rules/model/events.ts";
import { MORTAL_WOUND_HEALING } from "../../rules/packets/critical-table/mortal-wounds.ts";
import type { LinePart, Part } from "../contexts/card.ts";
import { coinsText } from "../format/coins.ts";
import { conditionText } from "../format/conditions.ts";
import { placeText, rowText } from "../format/critical-row.ts";
import { reasonsText, xpText } from "../format/earnings.ts";
import { clockText, secondsText, signed, withMinus } from "../format/numbers.ts";
import { exactSpan } from "../format/span.ts";
import { diceOf, line } from "./parts.ts";
import { amountPart, attackDice, attackPart, maneuverPart, rolledPart, savePart } from "./roll-parts.ts";
import type { Viewer } from "./viewer.ts";

/** Its brief wording leaves out the creature's name. */
export function happeningPart(event: Happening, viewer: Viewer, wording: "whole" | "brief" = "whole"): LinePart {
  const { type, on, other, item, amount = 0 } = event;
  const words = {
    on: viewer.name(on),
    other: viewer.name(other),
    item: viewer.item(item),
    amount,
    of: MORTAL_WOUND_HEALING,
    ...((type === "timePassed" || type === "clockStopped") && { span: exactSpan(amount) }),
  };
  const treasure = type === "defeated" && viewer.treasure(on);
  const { tone, countsSeconds } = RULEBOOK.eventRules[type];
  return line(t(wording === "brief" ? `Brief.${type}` : `Event.${type}`, words), tone, {
    ...(treasure && { hint: t("Card.treasure", { treasure }) }),
    ...(countsSeconds && amount > 0 && { figure: secondsText(amount) }),
  });
}

function noteParts({ item, verdict }: EventOf<"attackRolled">, viewer: Viewer): Part[] {
  const note = (verdict === "hit" || verdict === "critical") && viewer.note(item);
  return note ? [line(t("Card.note"), "plain", { hint: note })] : [];
}

export function resistedNotes(event: ShownOf<"damaged" | "healed">): string[] {
  return event.type === "damaged" ? event.resisted.map((how) => t(`Resisted.${how}`, { dealt: event.dealt })) : [];
}

export function hpLeftNotes({ hp }: ShownOf<"damaged" | "healed">, wording: string): string[] {
  return hp === null ? [] : [t(wording, { hp: withMinus(hp) })];
}

export function hitPointPart(event: ShownOf<"damaged" | "healed">, viewer: Viewer): LinePart {
  const notes = [...resistedNotes(event), ...hpLeftNotes(event, "Card.hpLeft")];
  const isHurt = event.type === "damaged";
  return line(t(`Event.${event.type}`, { on: viewer.name(event.on), amount: event.amount }), isHurt ? "bad" : "good", {
    figure: event.amount ? signed(isHurt ? -event.amount : event.amount) : "0",
    hint: notes.join(" · "),
  });
}

export function conditionPart(
  { type, on, condition }: EventOf<"conditionBegan" | "conditionEnded" | "clockRunning">,
  viewer: Viewer,
): LinePart {
  const key = type === "conditionEnded" && condition.name === "dead" ? "Card.lives" : `Event.${type}`;
  const text = t(key, { on: viewer.name(on), condition: conditionText(condition) });
  const img = conditionIcon(condition.name);
  if (type === "conditionEnded") return line(text, "plain", { img });
  const isGrave = ruleOf(RULEBOOK, condition.name).grave && condition.name !== "dead";
  const hint = condition.name === "custom" ? "" : t(`ConditionHint.${condition.name}`);
  return line(text, isGrave ? "grave" : "plain", { img, figure: clockText(condition, viewer.time), hint });
}

function initiativePart({ side, on, faces }: EventOf<"initiativeRolled">, viewer: Viewer): Part {
  return line(side ? t(`Side.${side}`) : viewer.name(on), "plain", {
    dice: diceOf(faces),
    figure: String(faces.at(-1) ?? ""),
    hint: faces.length > 1 ? t("Card.tied") : "",
  });
}

function entryPart(event: EventOf<"entry">, viewer: Viewer): Part[] {
  const { on, what, other, words, coins, xp, reasons, inCoins, note, secret, tone } = event;
  const img = what === "coins" ? systemPath("icons/treasure/coins.svg") : event.img;
  const entry = namesListed("entries").find((name) => name === what);
  const names = { ...words, on: viewer.name(on), other: viewer.name(other) };
  const figure = coins ? coinsText(coins) : xp === undefined ? event.figure : xpText(xp);
  const hint = [inCoins && coinsText(inCoins), reasonsText(reasons), note, secret]
    .filter((text) => text && text !== figure)
    .join(" · ");
  const details = { ...(figure && { figure }), ...(hint && { hint }), ...(img && { img }) };
  return entry ? [line(t(`Entry.${entry}`, names), tone, details)] : [];
}

export function partsOf(event: ShownEvent, viewer: Viewer): Part[] {
  switch (event.type) {
    case "initiativeRolled":
      return [initiativePart(event, viewer)];
    case "attackRolled":
      return [attackPart(event, viewer), ...noteParts(event, viewer)];
    case "maneuverRolled":
      return [maneuverPart(event)];
    case "damageRolled":
    case "healingRolled":
      return [amountPart(event)];
    case "saveRolled":
      return [savePart(event, viewer)];
    case "rolled":
      return [rolledPart(event, viewer)];
    case "extraRoll":
    case "confirmRoll":
      return [
        line(
          t(`Card.${event.type}`, { verdict: t(event.hit ? "Verdict.hit" : "Verdict.miss") }),
          event.hit ? "good" : "plain",
          { dice: attackDice(event.die), figure: String(event.total) },
        ),
      ];
    case "tableRolled":
      return [
        {
          kind: "row",
          dice: diceOf(event.faces, 6),
          total: event.total,
          place: placeText(event.row),
          damage: signed(event.row.damage),
        },
      ];
    case "wounded":
      return event.row.narration
        ? [{ kind: "narration", text: rowText(event.row, event.damageType), tone: "plain" }]
        : [];
    case "damaged":
    case "healed":
      return [hitPointPart(event, viewer)];
    case "conditionBegan":
    case "conditionEnded":
    case "clockRunning":
      return [conditionPart(event, viewer)];
    case "died":
      return [line(t(`Died.${event.cause}`, { on: viewer.name(event.on) }), "grave", { img: conditionIcon("dead") })];
    case "entry":
      return entryPart(event, viewer);
    // The GM is told what came of it instead.
    case "listened":
    case "searched":
    case "soughtTraps":
      return game.user.isGM ? [] : [happeningPart(event, viewer)];
    case "met":
    case "offered":
    case "crowded":
      return [];
    default:
      return [happeningPart(event, viewer)];
  }
}
