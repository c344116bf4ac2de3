import { ruleOf } from "../../engine/conditions.ts";
import { t } from "../../foundry/core/i18n.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import type { MarchView, MeasureView, MemberRow, PartyButton } from "../contexts/party.ts";
import { conditionText } from "../format/conditions.ts";
import { withMinus } from "../format/numbers.ts";
import { present } from "../sheets/views/rows.ts";
import { acFigure, acOf, percentOf } from "../sheets/views/vitals.ts";
import { type Member, paceOf } from "./members.ts";
import { pageButton, personOf, rowButton } from "./rows.ts";

function hitPoints({ creature: { hp, maxHp }, isDead }: Member): MeasureView {
  const percent = isDead ? 0 : percentOf(hp, maxHp);
  const tone = percent > 50 ? "good" : percent > 25 ? "warning" : "bad";
  return { figure: withMinus(hp), outOf: `/ ${maxHp}`, percent, tone };
}

function loadOf({ burden }: Member): MeasureView | null {
  if (!burden) return null;
  const percent = percentOf(burden.load, burden.limit);
  const tone = !burden.speed ? "bad" : percent > 50 ? "warning" : "good";
  return { figure: String(Math.round(burden.load)), outOf: t("Party.pounds"), percent, tone };
}

function conditionsOf({ creature }: Member): MemberRow["conditions"] {
  const chips = creature.conditions.map((condition) => {
    const { grave, boon } = ruleOf(RULEBOOK, condition.name);
    return { label: conditionText(condition), tone: grave ? "bad" : boon ? "good" : "plain" } as const;
  });
  return [...new Map(chips.map((chip) => [chip.label, chip])).values()];
}

/** A retainer leaves with its employer, or by being dismissed. */
function orderButtons({ actor, known, employer }: Member, members: readonly Member[]): PartyButton[] {
  const button = (command: "forward" | "back" | "remove"): PartyButton =>
    rowButton(command, actor.uuid, known.name, "quiet");
  return present(
    { ...button("forward"), idle: members[0]?.actor === actor },
    { ...button("back"), idle: members.at(-1)?.actor === actor },
    !members.some((other) => other.actor === employer) && button("remove"),
  );
}

export function marchView(members: readonly Member[], isEditable: boolean): MarchView {
  const pace = paceOf(members);
  const isUneven = members.some(({ isDead, speed }) => !isDead && speed !== pace);
  const rows = members.map((member, index): MemberRow => {
    const { actor, known, creature, isDead, speed } = member;
    return {
      person: personOf(member),
      place: index + 1,
      isDead,
      conditions: conditionsOf(member),
      hp: known.numbers ? hitPoints(member) : null,
      ac: known.numbers ? acFigure(acOf(creature)) : "",
      load: known.numbers ? loadOf(member) : null,
      speed: isDead ? "" : t("Sheet.feet", { feet: speed }),
      isSlowest: isUneven && !isDead && speed === pace,
      drag: isEditable ? JSON.stringify({ type: "Actor", uuid: actor.uuid }) : "",
      buttons: isEditable ? orderButtons(member, members) : [],
    };
  });
  return {
    aside: t(isEditable ? "Party.hint.arrange" : "Party.hint.order"),
    buttons: present(isEditable && pageButton("addMembers")),
    rows,
    empty: t(isEditable ? "Party.empty.addMembers" : "Party.empty.members"),
  };
}
