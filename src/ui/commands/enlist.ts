import { has } from "../../engine/conditions.ts";
import { t, warn } from "../../foundry/core/i18n.ts";
import { isParty } from "../../foundry/data/sheets.ts";
import { enlist, isPattern } from "../../foundry/setup/enlist.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { participantsIn } from "../../foundry/world/participants.ts";
import { ask, button, type DialogField } from "../dialogs/dialogs.ts";

const COUNT = { min: 0, max: 50 };

/** Asks who joins a fight that has no map: a tick for each individual, and a number for each kind of monster. */
export async function addWithoutTokens(combat: Combat.Implementation): Promise<void> {
  const fighting = new Set(participantsIn(combat).map(({ actor }) => actor));
  const actors = game.actors.contents
    .filter((actor) => !fighting.has(actor) && !isParty(actor) && !has(creatureOfActor(actor), "dead"))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
  if (!actors.length) {
    warn(t("Enlist.nobody"));
    return;
  }
  const many = actors.filter((actor) => !isPattern(actor)).map(({ id, name }) => ({ value: id, label: name }));
  const fields: DialogField[] = [
    ...(many.length ? [{ name: "who", label: t("Enlist.individuals"), many }] : []),
    ...actors
      .filter(isPattern)
      .map(({ id, name }) => ({ name: id, label: name, number: 0, accepts: COUNT, ifBlank: 0 })),
  ];
  const text = t("Enlist.text", { folder: t("Enlist.folder") });
  const answers = await ask({ title: "Enlist.title", text, fields, buttons: [button("add", "Enlist.add")] });
  if (!answers) return;
  const counts = actors
    .map((actor) => [actor, answers.number(actor.id) || Number(answers.all("who").includes(actor.id))] as const)
    .filter(([, count]) => count > 0);
  await enlist(combat, new Map(counts));
}
