import { ruleOf } from "../../../engine/conditions.ts";
import { wholeRoundsLeft } from "../../../engine/durations.ts";
import type { Id } from "../../../engine/values.ts";
import { timeNow } from "../../../foundry/core/almanac.ts";
import { t } from "../../../foundry/core/i18n.ts";
import { conditionIcon, conditionLabel } from "../../../foundry/data/conditions.ts";
import { findParticipant } from "../../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../../foundry/world/secrets.ts";
import { CONDITION_NAMES, RULEBOOK } from "../../../rules/game/rulebook.ts";
import { type Condition, type ConditionName, NO_MODIFIERS } from "../../../rules/model/condition.ts";
import { MORTAL_WOUND_HEALING } from "../../../rules/packets/critical-table/mortal-wounds.ts";
import { standingConOffer } from "../../../rules/packets/dying/dying.ts";
import { isRunning } from "../../../rules/time/aftermath.ts";
import type { SelectOption } from "../../contexts/common.ts";
import type { AlarmsView, AlarmView, ConditionRow, ConditionsView, EngagementView } from "../../contexts/creature.ts";
import type { ButtonView } from "../../contexts/sheet-controls.ts";
import { amountText, courseSentences } from "../../format/condition-words.ts";
import { clockText, signed } from "../../format/numbers.ts";
import { actionButton } from "./action-buttons.ts";
import { fieldsOf } from "./fields.ts";
import { noteOf, present } from "./rows.ts";
import type { Subject } from "./subject.ts";

const MODIFIER_KINDS = ["attack", "damage", "ac", "saves"] as const;

const isGrave = (name: ConditionName): boolean => ruleOf(RULEBOOK, name).grave === true;
const isLasting = (name: ConditionName): boolean => ruleOf(RULEBOOK, name).lasting === true;

function nameOf({ snapshot }: Subject, id: Id): string | null {
  const participant = findParticipant(id);
  return participant && nameFor(identityOf(participant, snapshot.combat));
}

function conditionRow(subject: Subject, condition: Condition): ConditionRow {
  const { id, name, limb, other, modifiers = NO_MODIFIERS } = condition;
  const label = conditionLabel(condition);
  const field = fieldsOf(
    { label: "", ...condition, turnsLeft: wholeRoundsLeft(condition, timeNow()) ?? null, ...modifiers },
    true,
  );
  const bonuses = MODIFIER_KINDS.map(
    (kind) => modifiers[kind] && `${t(`Sheet.modifier.${kind}`)} ${signed(modifiers[kind])}`,
  );
  const remove: ButtonView = {
    action: "removeCondition",
    label: t("Sheet.remove", { name: label }),
    icon: "xmark",
    look: "quiet",
    data: { name: id },
  };
  return {
    id,
    label,
    icon: conditionIcon(name),
    detail: noteOf(limb && t(`Limb.${limb}`), other && nameOf(subject, other), amountText(condition), ...bonuses),
    hint: name === "custom" ? "" : t(`ConditionHint.${name}`),
    course: courseSentences(condition).join(" "),
    clock: clockText(condition) || (isLasting(name) ? t("Sheet.lasting") : ""),
    grave: isGrave(name),
    editing: game.user.isGM && {
      remove,
      fields: [
        field("label", { placeholder: t(`Condition.${name}`) }),
        field("turnsLeft"),
        ...MODIFIER_KINDS.map((kind) =>
          field(kind, { entry: `modifiers.${kind}`, label: t(`Sheet.modifier.${kind}`) }),
        ),
      ],
    },
  };
}

function engagements(subject: Subject): EngagementView[] {
  const { id, engagedBy, engaging } = subject.creature;
  const chip = (way: "engagedBy" | "engaging", other: Id): EngagementView[] => {
    const name = nameOf(subject, other);
    if (name === null) return [];
    const text = t(`Sheet.${way}`, { name });
    const data = way === "engaging" ? { engager: id, foe: other } : { engager: other, foe: id };
    const end: ButtonView = {
      action: "breakEngagement",
      label: t("Sheet.breakEngagement", { text }),
      icon: "link-slash",
      look: "quiet",
      data,
    };
    return [{ text, threat: way === "engagedBy", end: game.user.isGM && end }];
  };
  return [
    ...engagedBy.flatMap((other) => chip("engagedBy", other)),
    ...engaging.flatMap((other) => chip("engaging", other)),
  ];
}

function conditionOptions(): SelectOption[] {
  const options = CONDITION_NAMES.map((name) => ({ value: name, label: t(`Condition.${name}`) }));
  return options.toSorted((a, b) => a.label.localeCompare(b.label));
}

export function conditionsView(subject: Subject): ConditionsView {
  const { conditions } = subject.creature;
  const { isGM } = game.user;
  const place = ({ name }: Condition): number => Number(isLasting(name)) - Number(isGrave(name));
  const hasClock = conditions.some(isRunning);
  return {
    rows: conditions.toSorted((a, b) => place(a) - place(b)).map((condition) => conditionRow(subject, condition)),
    engagements: engagements(subject),
    options: isGM && conditionOptions(),
    buttons: present(isGM && hasClock && !subject.snapshot.combat?.started && actionButton("passRound")),
  };
}

function alarm(condition: Condition): AlarmView {
  const { id, name, turnsLeft, amount = 0 } = condition;
  const isWound = name === "mortalWound";
  const text = isWound && turnsLeft !== undefined ? deathClock(turnsLeft) : t(`ConditionHint.${name}`);
  const progress = { amount, needed: MORTAL_WOUND_HEALING };
  return {
    id,
    name,
    title: conditionLabel(condition),
    text,
    rounds: turnsLeft === undefined ? null : String(turnsLeft),
    healing: isWound && {
      text: t("Sheet.healed", progress),
      pips: Array.from({ length: progress.needed }, (_, index) => ({ filled: index < amount })),
    },
  };
}

function deathClock(turnsLeft: number): string {
  return turnsLeft > 1 ? t("Sheet.diesIn", { count: turnsLeft }) : t(turnsLeft ? "Sheet.diesNext" : "Sheet.diesNow");
}

/** What is killing the creature, shown above everything else. */
export function alarmsView({ creature, rules }: Subject): AlarmsView {
  const mayReroll = rules.dying && creature.con > 1 && standingConOffer(creature) !== null;
  return {
    rows: creature.conditions.filter(({ name }) => isGrave(name)).map(alarm),
    offer: mayReroll && { ...actionButton("spendCon"), look: "primary" },
  };
}
