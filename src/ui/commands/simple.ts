import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/i18n.ts";
import { handleAlone } from "../../foundry/requests/alone.ts";
import {
  actingBody,
  bodiesIn,
  type Body,
  combatantOf,
  combatAround,
  selectedBodies,
} from "../../foundry/world/bodies.ts";
import { sideOfBody } from "../../foundry/world/creatures.ts";
import { likenessOf, nameFor } from "../../foundry/world/secrets.ts";
import { isD20Save } from "../../rules/base/saves.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import type { SaveName } from "../../rules/model/item.ts";
import { attempt, type CommandOptions, foesOf, requireTarget } from "./attempt.ts";
import { areFriends, suffers } from "./company.ts";
import { type Answers, ask, button, type Field, goesAhead } from "./dialogs.ts";
import { noteTended } from "./left-over.ts";
import { modifierField } from "./tactics.ts";

function askModifier(options: CommandOptions, ...more: Field[]): Promise<Answers | null> | undefined {
  return options.ask
    ? ask({ title: "Ask.rollTitle", fields: [modifierField(), ...more], buttons: [button("roll", "Ask.roll")] })
    : undefined;
}

export async function rollSave(
  actor: Actor.Implementation,
  save: SaveName,
  options: CommandOptions = {},
): Promise<void> {
  const answers = await askModifier(
    options,
    ...(isD20Save(save) ? [{ name: "dc", label: t("Ask.dc"), number: 0, accepts: { min: 0 }, ifBlank: 0 }] : []),
  );
  const dc = answers?.number("dc");
  if (answers !== null)
    await attempt({
      do: "save",
      by: actingBody(actor).id,
      save,
      modifier: answers?.number("modifier") ?? 0,
      ...(dc && { dc }),
    });
}

export async function rollCheck(
  actor: Actor.Implementation,
  { kind, value, label }: Pick<IntentOf<"check">, "kind" | "value" | "label">,
  options: CommandOptions = {},
): Promise<void> {
  const answers = await askModifier(options);
  const modifier = answers?.number("modifier") ?? 0;
  if (answers !== null)
    await attempt({ do: "check", by: actingBody(actor).id, kind, value, label: label.slice(0, 200), modifier });
}

export async function handleItem(
  actor: Actor.Implementation,
  item: string,
  how: IntentOf<"handle">["how"],
): Promise<void> {
  const intent = { do: "handle", by: actingBody(actor).id, item, how } as const;
  if (!(await handleAlone(intent))) await attempt(intent);
}

/** Of several targets it tends a dying friend, and it asks before it saves a foe still targeted from the last attack. */
export async function firstAid(actor: Actor.Implementation): Promise<void> {
  noteTended();
  const body = actingBody(actor);
  const dying = foesOf(body).filter((other) => suffers(other, "dying"));
  const friend = dying.find((other) => areFriends(body, other));
  const target = friend ?? dying[0] ?? requireTarget(body);
  if (!target) return;
  const doubt = dying.length && !friend ? t("Doubt.aidsFoe", { names: nameFor(likenessOf(target)) }) : "";
  if (await goesAhead(doubt)) await attempt({ do: "firstAid", by: body.id, target: target.id });
}

/** Morale is rolled once for a group: the selected tokens if it is among several, or else its side of the combat. */
export function groupOf(body: Body): Id[] {
  const selected = selectedBodies().map(({ id }) => id);
  if (selected.length > 1 && selected.includes(body.id)) return selected;
  const combat = combatAround([body]);
  const sideOf = (member: Body): string => sideOfBody(member, combatantOf(member, combat));
  const allies = combat ? bodiesIn(combat).filter((member) => sideOf(member) === sideOf(body)) : [];
  return [...new Set([body, ...allies].map(({ id }) => id))];
}

export type Deed = "rest" | "stand" | "letGo" | "spendCon" | "reaction" | "disengage" | "morale" | "passRound";

export async function perform(actor: Actor.Implementation, deed: Deed): Promise<void> {
  const body = actingBody(actor);
  if (deed === "disengage") await attempt({ do: "move", by: body.id, to: null });
  else if (deed === "morale") await attempt({ do: "morale", who: groupOf(body) });
  else if (deed === "passRound") await attempt({ do: "round", who: [body.id] });
  else await attempt({ do: deed, by: body.id });
}

export async function breakEngagement(engager: Id, foe: Id): Promise<void> {
  await attempt({ do: "release", by: engager, target: foe });
}
