import { t, warn } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { itemSheetsOf, sheetOf } from "../../foundry/data/sheets.ts";
import { weaponAgainst } from "../../foundry/world/arms.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { actingParticipant, findParticipant, type Participant } from "../../foundry/world/participants.ts";
import { targetIds } from "../../foundry/world/picking.ts";
import { maneuverWeapon } from "../../rules/actions/routines.ts";
import { isAccessible } from "../../rules/mechanics/hands.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { isInHand, type Item } from "../../rules/model/item.ts";
import { partnerOf } from "../../rules/packets/maneuvers/grips.ts";
import { GRAPPLE_CHECKS } from "../../rules/packets/maneuvers/maneuvers.ts";
import { skillFor } from "../../rules/sheets/creature-of.ts";
import { named } from "../../text/units.ts";
import type { DialogOption } from "../contexts/dialog.ts";
import { ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { attackModifiersOf, modifierField, tickField } from "./attack-modifiers.ts";
import { attempt, type CommandOptions, requireTarget } from "./attempt.ts";
import { directionField, directionOf } from "./directions.ts";
import { meansToStrike } from "./left-over.ts";

type ManeuverName = IntentOf<"maneuver">["maneuver"];

function itemField(
  { actor }: Participant,
  suits: (item: Item) => boolean,
): DialogField & { one: readonly DialogOption[] } {
  const one = creatureOfActor(actor)
    .items.filter(suits)
    .map(({ id }) => ({ value: id, label: actor.items.get(id)?.name ?? "" }));
  return { name: "item", label: t("Ask.item"), one };
}

function weaponField(participant: Participant, chosen: string | null): DialogField {
  const held = itemField(participant, (item) => item.type === "weapon" && item.state === "held");
  const options = [...held.one, { value: "", label: t("Unarmed") }];
  return {
    name: "weapon",
    label: t("Ask.weapon"),
    one: options.map((option) => ({ ...option, chosen: option.value === (chosen ?? "") })),
  };
}

/** A grapple check needs no targeting: it is made against another in the grapple. */
export function grappledWith(creature: Creature, maneuver: ManeuverName): Participant | null {
  const isCheck = GRAPPLE_CHECKS.some((name) => name === maneuver);
  return isCheck ? findParticipant(partnerOf(creature, targetIds()) ?? "") : null;
}

export async function maneuverWith(
  actor: Actor.Implementation,
  maneuver: ManeuverName,
  options: CommandOptions = {},
): Promise<void> {
  const participant = actingParticipant(actor);
  const creature = creatureOfActor(actor);
  const target = grappledWith(creature, maneuver) ?? requireTarget(participant);
  if (!target || !(await meansToStrike(participant, [target], options))) return;
  const usual = maneuverWeapon(creature, maneuver);
  const atItem = maneuver === "disarm" || maneuver === "sunder";
  const asked: DialogField[] = [
    modifierField(),
    ...(game.user.isGM ? [{ name: "dc", label: t("Ask.dcModifier"), number: 0, ifBlank: 0 }] : []),
    ...(atItem || maneuver === "trip" ? [weaponField(participant, usual)] : []),
    ...(atItem ? [itemField(target, isInHand)] : []),
    tickField(maneuver === "bullRush" ? "charge" : "flanking"),
  ];
  const fields = [
    ...(maneuver === "drag" && participant.token ? [directionField()] : []),
    ...(options.ask ? asked : []),
  ];
  const answers = fields.length
    ? await ask({ title: `Maneuver.${maneuver}`, fields, buttons: [button("roll", "Ask.roll")] })
    : undefined;
  if (answers === null) return;
  const [weapon = usual] = answers?.all("weapon") ?? [];
  const [item] = answers?.all("item") ?? [];
  const dcModifier = answers?.number("dc");
  const toward = answers && directionOf(answers);
  await attempt({
    do: "maneuver",
    by: participant.id,
    target: target.id,
    maneuver,
    weapon: weapon === "" ? null : weapon,
    ...attackModifiersOf(answers),
    ...(item && { item }),
    ...(dcModifier && { dcModifier }),
    ...(toward && { toward }),
  });
}

async function pickWornItem(
  participant: Participant,
  title: string,
  more: readonly DialogField[] = [],
): Promise<{ target: string; item: string; skill: number } | null> {
  const target = requireTarget(participant);
  const field = target && itemField(target, isAccessible);
  if (field && !field.one.length) warn(t("Notice.nothingWorn"));
  const answers = field?.one.length
    ? await ask({ title, fields: [field, ...more], buttons: [button("roll", "Ask.roll")] })
    : null;
  return answers && target && { target: target.id, item: answers.text("item"), skill: answers.number("skill") };
}

export async function snatchWith(actor: Actor.Implementation): Promise<void> {
  const participant = actingParticipant(actor);
  const skill = skillFor(worldRules(), sheetOf(actor), itemSheetsOf(actor), "pickPockets") ?? 0;
  const field = { name: "skill", label: t("Ask.skill"), number: skill, accepts: { units: named("%") } };
  const picked = await pickWornItem(participant, "Ask.snatchTitle", [field]);
  if (picked) await attempt({ do: "snatch", by: participant.id, ...picked });
}

/** A worn or carried item is sundered by an attack, not by a maneuver. */
export async function sunderWorn(actor: Actor.Implementation): Promise<void> {
  const participant = actingParticipant(actor);
  const picked = await pickWornItem(participant, "Ask.sunderTitle");
  if (!picked) return;
  const { target, item } = picked;
  await attempt({
    do: "attack",
    by: participant.id,
    target,
    item,
    weapon: weaponAgainst(participant, target)?.id ?? null,
  });
}
