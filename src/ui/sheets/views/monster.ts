import { t } from "../../../foundry/core/i18n.ts";
import { RANKS } from "../../../rules/model/profile.ts";
import { SIZES } from "../../../rules/model/stature.ts";
import { ABILITY_SCORES } from "../../../rules/model/stature.ts";
import { cmbOf } from "../../../rules/packets/maneuvers/contest.ts";
import type { MonsterData } from "../../../rules/sheets/actors.ts";
import { feetATurn } from "../../../rules/sheets/exploring.ts";
import { readHitDice } from "../../../rules/sheets/hit-dice.ts";
import type { FieldGroup, FieldView, Fold, ListView } from "../../contexts/sheet-controls.ts";
import type { MonsterView } from "../../contexts/sheets.ts";
import { signed } from "../../format/numbers.ts";
import { actionButton, actionGroups } from "./action-buttons.ts";
import { itemRow, listOfType } from "./belongings.ts";
import { alarmsView, conditionsView } from "./conditions.ts";
import { defenceGroup, defenceLine } from "./defences.ts";
import { choices, fieldGroup } from "./fields.ts";
import { lossesText } from "./losses.ts";
import { styleGroup, turningGroup } from "./options.ts";
import { addButton, noteOf, present } from "./rows.ts";
import { ownedOf, type Subject } from "./subject.ts";
import { attackFields, saveViews, vitalsView } from "./vitals.ts";
import { routineViews } from "./weapons.ts";

const OTHER_TYPES = ["spell", "trait", "skill", "potion", "armor", "gear"] as const;

function statistics(subject: Subject, data: MonsterData): FieldView[] {
  const { rules, creature, field } = subject;
  return present(
    field("hitDice", { problem: readHitDice(data.hitDice) ? null : t("Sheet.problem.hitDice") }),
    ...attackFields(subject),
    rules.maneuvers && field("typed.cmb", { placeholder: signed(cmbOf(creature)) }),
    field("speed"),
    field("legs"),
    rules.engagement && field("engagementLimit"),
    field("typed.xp", { placeholder: creature.profile.xpValue }),
  );
}

function belongings(subject: Subject): ListView {
  return {
    key: "belongings",
    title: t("Sheet.group.belongings"),
    buttons: [],
    rows: OTHER_TYPES.flatMap((type) => ownedOf(subject, type)).map((item) => itemRow(subject, item)),
  };
}

/** Its defences come with them, since both are what sets it apart. False if it has neither. */
function powers(subject: Subject): ListView | false {
  const list = { ...listOfType(subject, "power"), defences: defenceLine(subject), empty: "" };
  return (list.rows.length > 0 || list.defences !== "") && list;
}

function folds(subject: Subject, data: MonsterData): Fold[] {
  const { field, creature } = subject;
  const fold = (aside: string, first: FieldGroup, ...rest: FieldGroup[]): Fold => ({
    key: first.key,
    title: first.title,
    aside,
    groups: [{ ...first, title: "" }, ...rest],
  });
  const lore = [
    ...["alignment", "appearing", "movement", "treasure"].map((path) => field(path)),
    field("notes", { kind: "area", span: "all" }),
  ];
  const finer = [
    field("typed.touchAc", { ac: true, placeholder: creature.profile.touchAc }),
    field("typed.initiative", { placeholder: signed(creature.profile.initiativeBonus) }),
    ...["dexToAc", "reach", "opportunities"].map((path) => field(path)),
  ];
  return present(
    fold("", defenceGroup(subject)),
    fold(
      noteOf(t("Explore.pace", { feet: feetATurn(data.speed) }), data.alignment, data.treasure, data.notes),
      fieldGroup("lore", lore),
    ),
    fold(
      data.hideName ? t("Sheet.knownAs", { alias: data.alias.trim() || t("Card.someCreature") }) : "",
      fieldGroup("secrecy", [field("hideName", { span: "two" }), field("alias", { span: "two" })]),
    ),
    fold(
      "",
      fieldGroup("finer", finer),
      fieldGroup(
        "abilities",
        ABILITY_SCORES.map((ability) => field(`abilities.${ability}`)),
      ),
      turningGroup(subject),
      styleGroup(subject),
    ),
    data.source !== "" && fold("", fieldGroup("source", [field("source", { kind: "area", span: "all" })])),
  );
}

export function monsterView(subject: Subject, data: MonsterData): MonsterView {
  const { field } = subject;
  return {
    identity: [
      field("rank", choices("rank", RANKS)),
      field("size", choices("size", SIZES)),
      field("humanoid"),
      field("undead"),
    ],
    vitals: vitalsView(subject),
    // A token has its hit points already.
    rollsHp: !subject.actor.isToken && field("rollsHp"),
    findsFairFight: game.user.isGM,
    alarms: alarmsView(subject),
    losses: lossesText(subject),
    statistics: statistics(subject, data),
    saves: saveViews(subject),
    morale: { field: field("morale", { placeholder: "—" }), button: actionButton("morale") },
    powers: powers(subject),
    addAttack: addButton("weapon", {}, t("Sheet.addAttack")),
    routines: routineViews(subject),
    belongings: belongings(subject),
    addItems: (["power", ...OTHER_TYPES] as const).map((type) => ({
      action: "createItem",
      label: t(`Sheet.kind.${type}`),
      spoken: t(`Sheet.add.${type}`),
      icon: "plus",
      data: { name: type },
    })),
    conditions: conditionsView(subject),
    actions: actionGroups(subject),
    folds: folds(subject, data),
  };
}
