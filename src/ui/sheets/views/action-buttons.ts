import { has, ruleOf } from "../../../engine/conditions.ts";
import { t } from "../../../foundry/core/i18n.ts";
import { RULEBOOK } from "../../../rules/game/rulebook.ts";
import { isEngaged } from "../../../rules/packets/engagement.ts";
import { holdsOf, isGrappling } from "../../../rules/packets/maneuvers/grips.ts";
import { GRAPPLE_CHECKS, MANEUVERS } from "../../../rules/packets/maneuvers/maneuvers.ts";
import type { TURNING_MODES } from "../../../rules/packets/turn-undead/turn-undead.ts";
import { skillFor } from "../../../rules/sheets/creature-of.ts";
import type { ButtonGroup, ButtonView } from "../../contexts/sheet-controls.ts";
import { dragOf, present } from "./rows.ts";
import type { Subject } from "./subject.ts";

const ACTION_ICONS = {
  breakFree: "link-slash",
  rest: "campground",
  stand: "person-arrow-up-from-line",
  letGo: "hand",
  spendCon: "heart-pulse",
  reaction: "comments",
  disengage: "person-running",
  morale: "flag",
  passRound: "hourglass-half",
};

export function actionButton(name: keyof typeof ACTION_ICONS): ButtonView {
  return { action: "perform", label: t(`Sheet.deed.${name}`), icon: ACTION_ICONS[name], data: { name } };
}

function maneuvers(subject: Subject): ButtonGroup {
  const { rules, sheet, creature, items } = subject;
  const button = (name: string): ButtonView => ({
    action: "maneuver",
    label: t(`Maneuver.${name}`),
    data: { "wpg-maneuver": name, key: name },
    drag: dragOf(subject, "maneuver", name),
  });
  const isPinned = has(creature, "pinned");
  const checks = GRAPPLE_CHECKS.filter((name) => isGrappling(creature) && (!isPinned || name === "escape")).map(button);
  const buttons = present<ButtonView>(
    ...checks.map((check) => ({ ...check, look: "primary" as const })),
    holdsOf(creature).length > 0 && !isPinned && actionButton("letGo"),
    ...MANEUVERS.map(button),
    { action: "sunderWorn", label: t("Sheet.sunderWorn") },
    skillFor(rules, sheet, items, "pickPockets") !== null && { action: "snatch", label: t("Sheet.snatch") },
  );
  return { key: "maneuvers", title: t("Sheet.group.maneuvers"), buttons };
}

function turning(subject: Subject): ButtonGroup {
  const { rules, sheet, creature } = subject;
  const {
    turningsUsed,
    profile: { turningLevel: level, turningsPerDay: uses },
  } = creature;
  const { rebukes } = sheet.system;
  const modes = present<(typeof TURNING_MODES)[number]>(
    rebukes ? "rebuke" : "turn",
    rules.turnUndead && rebukes && "bolster",
    rules.turnUndead && "sustain",
  );
  return {
    key: "turning",
    title: t("Sheet.group.turning"),
    aside:
      uses === null
        ? t("Sheet.turnsAt", { level })
        : t("Sheet.turnings", { level, uses, left: Math.max(0, uses - turningsUsed) }),
    buttons: modes.map((name) => ({
      action: "turn",
      label: t(`Turning.${name}`),
      icon: name === "sustain" ? "hands-praying" : rebukes ? "skull" : "sun",
      data: { name },
      drag: dragOf(subject, "turn", name),
    })),
  };
}

function others({ creature, snapshot, sheet }: Subject): ButtonGroup {
  const hasTreasure = sheet.type === "monster" && sheet.system.treasure.trim() !== "";
  const buttons = present<ButtonView>(
    creature.conditions.some(({ name }) => ruleOf(RULEBOOK, name).escapable) && {
      ...actionButton("breakFree"),
      look: "primary",
    },
    has(creature, "prone") && { ...actionButton("stand"), look: "primary" },
    isEngaged(creature) && actionButton("disengage"),
    { action: "firstAid", label: t("Sheet.firstAid"), icon: "kit-medical" },
    actionButton("reaction"),
    !snapshot.combat?.started && actionButton("rest"),
    hasTreasure && game.user.isGM && { action: "rollTreasure", label: t("Treasure.roll"), icon: "coins" },
  );
  return { key: "actions", title: t("Sheet.group.actions"), buttons };
}

/** Everything that a creature can do now, besides attacking and using its items. */
export function actionGroups(subject: Subject): ButtonGroup[] {
  return present(
    subject.rules.maneuvers && maneuvers(subject),
    subject.creature.profile.turningLevel > 0 && turning(subject),
    others(subject),
  );
}
