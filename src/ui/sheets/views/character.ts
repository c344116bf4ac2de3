import { t } from "../../../foundry/core/i18n.ts";
import { baseOf } from "../../../rules/base/games.ts";
import { RULEBOOK } from "../../../rules/game/rulebook.ts";
import { speedOf } from "../../../rules/mechanics/condition-effects.ts";
import { initiativeBonusOf } from "../../../rules/mechanics/initiative.ts";
import { COINS } from "../../../rules/model/coins.ts";
import { SIZES } from "../../../rules/model/stature.ts";
import { ABILITY_SCORES } from "../../../rules/model/stature.ts";
import { cmbOf } from "../../../rules/packets/maneuvers/contest.ts";
import { type CharacterData, SPELL_LEVELS } from "../../../rules/sheets/actors.ts";
import { attainmentOf, baseSpeedOf, burdenOf, modifierOf, spellSlots } from "../../../rules/sheets/character.ts";
import { feetATurn } from "../../../rules/sheets/exploring.ts";
import { lessened } from "../../../rules/sheets/lessened.ts";
import { nextLevelXp } from "../../../rules/sheets/levels.ts";
import { isBlank } from "../../../rules/sheets/blank.ts";
import { hasPurse } from "../../commands/holders.ts";
import type { LabelledText } from "../../contexts/common.ts";
import type { ButtonView, FieldGroup } from "../../contexts/sheet-controls.ts";
import type { AbilityView, CharacterView, PanelView, PurseView } from "../../contexts/sheets.ts";
import { signed } from "../../format/numbers.ts";
import { storyView } from "../../story/story-view.ts";
import { actionGroups } from "./action-buttons.ts";
import { checkButton, listOfType, readyList, spellLists } from "./belongings.ts";
import { classChooser, classLists, skillList } from "./character-class.ts";
import { alarmsView, conditionsView } from "./conditions.ts";
import { defenceGroup } from "./defences.ts";
import { exploringList } from "./exploring.ts";
import { choices, fieldGroup } from "./fields.ts";
import { lossesText } from "./losses.ts";
import { styleGroup, turningGroup } from "./options.ts";
import { present } from "./rows.ts";
import { serviceGroups } from "./service.ts";
import type { Subject } from "./subject.ts";
import { acFigure, acOf, attackFields, percentOf, saveViews, thac0Of, vitalsView } from "./vitals.ts";
import { weaponList } from "./weapons.ts";

export const TABS = ["combat", "spells", "gear", "skills", "story", "notes", "options"] as const;
export type Tab = (typeof TABS)[number];

/** As drained levels and lost points leave it. */
function inForce({ creature }: Subject, system: CharacterData): CharacterData {
  return lessened({ type: "character", system } as const, creature.conditions).system;
}

function abilityViews(subject: Subject, stored: CharacterData): AbilityView[] {
  const { rules, field } = subject;
  const data = inForce(subject, stored);
  return ABILITY_SCORES.map((ability) => {
    const label = t(`Sheet.field.${ability}`);
    const modifier = modifierOf(rules, data, ability);
    const score = data.abilities[ability];
    const check =
      baseOf(rules).abilityCheck === "d20" ? checkButton("d20", modifier, label) : checkButton("ability", score, label);
    return {
      score: field(`abilities.${ability}`),
      modifier: signed(modifier),
      now: score === stored.abilities[ability] ? "" : t("Sheet.scoreNow", { score }),
      tone: modifier > 0 ? "good" : modifier < 0 ? "bad" : "plain",
      check: { ...check, label: t(`Sheet.abbreviation.${ability}`), spoken: t("Sheet.check", { label }) },
    };
  });
}

function figures({ rules, creature }: Subject): LabelledText[] {
  const figure = (name: string, text: string): LabelledText => ({ label: t(`Sheet.figure.${name}`), text });
  const thac0 = thac0Of(creature);
  return present(
    figure("attack", signed(creature.profile.attackBonus)),
    thac0 !== null && figure("thac0", String(thac0)),
    rules.maneuvers && figure("cmb", signed(cmbOf(creature))),
    figure("touch", acFigure(acOf(creature, true))),
    figure("initiative", signed(initiativeBonusOf(creature))),
    figure("speed", t("Sheet.feet", { feet: speedOf(RULEBOOK, creature) })),
  );
}

function optionGroups(subject: Subject, data: CharacterData): FieldGroup[] {
  const { rules, creature, items, field } = subject;
  const { hitDie, nextLevel } = attainmentOf(rules, data, items);
  const slots = spellSlots(rules, data, items);
  const numbers = [
    ...attackFields(subject),
    field("typed.ac", { ac: true, placeholder: acOf({ ...creature, conditions: [] }) }),
    field("typed.touchAc", { ac: true, placeholder: creature.profile.touchAc }),
    rules.maneuvers && field("typed.cmb", { placeholder: signed(cmbOf(creature)) }),
    field("typed.initiative", { placeholder: signed(creature.profile.initiativeBonus) }),
    field("typed.hitDie", { placeholder: hitDie }),
    field("typed.nextLevel", { placeholder: nextLevel }),
    field("typed.speed", { placeholder: creature.profile.speed }),
    field("typed.load", { placeholder: burdenOf(rules, data, items).load }),
  ];
  const modifiers = ABILITY_SCORES.map((ability) =>
    field(`typed.modifiers.${ability}`, { placeholder: signed(modifierOf(rules, data, ability)) }),
  );
  return [
    styleGroup(subject),
    fieldGroup("numbers", numbers, t("Sheet.hint.typed")),
    fieldGroup(
      "saves",
      saveViews(subject).map((save) => save.field),
    ),
    fieldGroup("modifiers", modifiers),
    fieldGroup(
      "slots",
      SPELL_LEVELS.map((level, index) =>
        field(`typed.slots.${level}`, { label: t("Sheet.spellLevel", { level }), placeholder: slots[index] ?? 0 }),
      ),
    ),
    turningGroup(subject),
    fieldGroup("body", [
      field("size", choices("size", SIZES)),
      field("speed", { label: t("Sheet.field.baseSpeed"), placeholder: baseOf(rules).usualSpeed }),
      ...["reach", "legs", "opportunities", "humanoid", "undead"].map((path) => field(path)),
    ]),
    defenceGroup(subject),
  ];
}

function purse({ actor, rules, items, field }: Subject, data: CharacterData): PurseView {
  const { load, limit, speed } = burdenOf(rules, data, items);
  return {
    coins: COINS.map((coin) => field(`coins.${coin}`)),
    load: t("Sheet.load", { load, limit }),
    speed: t("Sheet.speedOf", { speed, turn: feetATurn(speed) }),
    percent: percentOf(load, limit),
    tone: speed >= baseSpeedOf(rules, data) ? "good" : speed ? "warning" : "bad",
    buttons: present<ButtonView>(
      hasPurse(actor) && { action: "shop", label: t("Shop.open"), icon: "store" },
      hasPurse(actor) && { action: "handCoins", label: t("Shop.handCoins"), icon: "hand-holding" },
    ),
  };
}

function panel(subject: Subject, data: CharacterData, tab: Tab): PanelView {
  switch (tab) {
    case "combat":
      return {
        lists: [weaponList(subject)],
        conditions: conditionsView(subject),
        actions: actionGroups(subject),
        ready: readyList(subject),
      };
    case "spells":
      return { lists: spellLists(subject, spellSlots(subject.rules, inForce(subject, data), subject.items)) };
    case "gear":
      return {
        purse: purse(subject, inForce(subject, data)),
        lists: (["weapon", "armor", "potion", "gear"] as const).map((type) => listOfType(subject, type)),
      };
    case "skills":
      return {
        lists: [
          ...classLists(subject, data),
          exploringList(subject),
          skillList(subject, inForce(subject, data)),
          listOfType(subject, "trait"),
          listOfType(subject, "power"),
        ],
      };
    case "story":
      return { story: storyView(subject.actor, subject.creature) };
    case "notes":
      return {
        notes: subject.field("notes", { kind: "area", placeholder: t("Sheet.hint.notes") }),
        groups: serviceGroups(subject, data),
      };
    case "options":
      return { groups: optionGroups(subject, data) };
  }
}

export function characterView(subject: Subject, data: CharacterData, tab: Tab): CharacterView {
  const { rules, items, field } = subject;
  const nextLevel = nextLevelXp(rules, data, items);
  return {
    identity: [classChooser(subject), field("level"), field("title"), field("alignment")],
    xp: {
      field: field("xp"),
      goal: nextLevel === null ? t("Class.atTop") : `/ ${nextLevel}`,
      percent: nextLevel === null ? 100 : percentOf(data.xp, nextLevel),
      levelUp: nextLevel !== null && {
        action: "levelUp",
        label: t("Sheet.levelUp"),
        icon: "angles-up",
        look: data.xp >= nextLevel ? "primary" : undefined,
        data: { level: data.level + 1 },
      },
    },
    vitals: vitalsView(subject),
    figures: figures(subject),
    alarms: alarmsView(subject),
    rollUp: subject.actor.isOwner &&
      hasPurse(subject.actor) &&
      isBlank(data, subject.items) && { action: "rollUp", label: t("Maker.open"), icon: "dice", look: "primary" },
    losses: lossesText(subject),
    abilities: abilityViews(subject, data),
    saves: saveViews(subject),
    marks: tab === "combat" ? [] : conditionsView(subject).rows.filter(({ grave }) => !grave),
    tab,
    tabList: TABS.map((id) => ({ id, label: t(`Sheet.tab.${id}`), active: id === tab })),
    panel: panel(subject, data, tab),
  };
}
