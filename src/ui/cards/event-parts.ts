import { ruleOf } from "../../engine/conditions.ts";
import { t } from "../../foundry/core/i18n.ts";
import { conditionIcon, conditionLabel } from "../../foundry/data/conditions.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import type { EventOf, GameEvent, Happening } from "../../rules/model/events.ts";
import { MORTAL_WOUND_HEALING } from "../../rules/packets/critical-table/mortal-wounds.ts";
import type { Part } from "../contexts/card.ts";
import { placeText, rowText } from "../format/critical-row.ts";
import { clockText, signed } from "../format/numbers.ts";
import { diceOf, line } from "./parts.ts";
import { amountPart, attackDice, attackPart, maneuverPart, rolledPart, savePart } from "./roll-parts.ts";
import type { Viewer } from "./viewer.ts";

function happeningParts({ type, on, other, item, amount = 0 }: Happening, viewer: Viewer): Part[] {
  if ((type === "moraleDue" && !game.user.isGM) || (type === "sustained" && !viewer.sees(other))) return [];
  const words = {
    on: viewer.name(on),
    other: viewer.name(other),
    item: viewer.item(item),
    amount,
    of: MORTAL_WOUND_HEALING,
  };
  const treasure = type === "defeated" && game.user.isGM ? viewer.names.cast[on]?.treasure : undefined;
  return [
    line(
      t(`Event.${type}`, words),
      RULEBOOK.eventRules[type].tone,
      treasure ? { hint: t("Card.treasure", { treasure }) } : {},
    ),
  ];
}

function noteParts({ item, verdict }: EventOf<"attackRolled">, viewer: Viewer): Part[] {
  const note = game.user.isGM && (verdict === "hit" || verdict === "critical") && viewer.names.items[item ?? ""]?.note;
  return note ? [line(t("Card.note"), "plain", { hint: note })] : [];
}

function hitPointPart(event: EventOf<"damaged" | "healed">, viewer: Viewer): Part {
  const notes = [
    ...(event.type === "damaged" ? event.resisted.map((how) => t(`Resisted.${how}`, { dealt: event.dealt })) : []),
    ...(viewer.knowsNumbersOf(event.on) ? [t("Card.hpLeft", { hp: String(event.hp).replace("-", "−") })] : []),
  ];
  const isHurt = event.type === "damaged";
  return line(t(`Event.${event.type}`, { on: viewer.name(event.on), amount: event.amount }), isHurt ? "bad" : "good", {
    figure: event.amount ? signed(isHurt ? -event.amount : event.amount) : "0",
    hint: notes.join(" · "),
  });
}

function conditionPart(
  { type, on, condition }: EventOf<"conditionBegan" | "conditionEnded" | "clockRunning">,
  viewer: Viewer,
): Part {
  const label = condition.limb
    ? `${conditionLabel(condition)} (${t(`Limb.${condition.limb}`)})`
    : conditionLabel(condition);
  const text = t(`Event.${type}`, { on: viewer.name(on), condition: label });
  const img = conditionIcon(condition.name);
  if (type === "conditionEnded") return line(text, "plain", { img });
  const isGrave = ruleOf(RULEBOOK, condition.name).grave && condition.name !== "dead";
  const hint = condition.name === "custom" ? "" : t(`ConditionHint.${condition.name}`);
  return line(text, isGrave ? "grave" : "plain", { img, figure: clockText(condition), hint });
}

/** A side with anyone in sight shows its roll. One that is all hidden leaves no row. */
function initiativeParts({ side, members, faces }: EventOf<"initiativeRolled">, viewer: Viewer): Part[] {
  if (!members.some((id) => viewer.sees(id))) return [];
  const hint = faces.length > 1 ? t("Card.tied") : "";
  return [
    line(side ? t(`Side.${side}`) : viewer.name(members[0]), "plain", {
      dice: diceOf(faces),
      figure: String(faces.at(-1) ?? ""),
      hint,
    }),
  ];
}

/** An event as this user may see it. A hidden creature's blows are felt, but nothing else of it is told. */
export function partsOf(event: GameEvent, viewer: Viewer): Part[] {
  if (event.type === "initiativeRolled") return initiativeParts(event, viewer);
  if (!viewer.sees(event.on) && event.type !== "attackRolled" && event.type !== "damageRolled") return [];
  switch (event.type) {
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
    case "offered":
    case "crowded":
      return [];
    default:
      return happeningParts(event, viewer);
  }
}
