import { inform, t, warn } from "../../foundry/i18n.ts";
import { replyTo, throwFor } from "../../foundry/requests/act.ts";
import { cardOf } from "../../foundry/requests/card.ts";
import type { Reply } from "../../foundry/requests/request.ts";
import { selectedBodies } from "../../foundry/world/bodies.ts";
import { likenessOf, nameFor } from "../../foundry/world/secrets.ts";
import { readStage } from "../../foundry/world/situation.ts";
import { targetIds } from "../../foundry/world/targets.ts";
import type { Question } from "../../rules/dice.ts";
import { has } from "../../rules/model/creature.ts";
import { ask, button } from "../commands/dialogs.ts";
import type { Press } from "./buttons.ts";

type Message = ChatMessage.Implementation;

/** Lists everyone whom this user can see, for a spell's targets or the undead that a cleric faces. */
async function choose({ ask: what, by, item }: Question): Promise<Reply | null> {
  const { bodies, situation, combat } = readStage([by]);
  const targeted = targetIds();
  const options = [...bodies.values()].flatMap((body) => {
    const creature = situation.creatures.get(body.id);
    const likeness = likenessOf(body, combat);
    const isSeen = game.user.isGM || (!likeness.hidden && body.token?.object?.isVisible !== false);
    const fits = creature && !has(creature, "dead") && (what !== "undead" || creature.undead);
    return fits && isSeen ? { value: body.id, label: nameFor(likeness), chosen: targeted.includes(body.id) } : [];
  });
  const isSingle = situation.creatures
    .get(by)
    ?.items.some((spell) => spell.id === item && "targets" in spell && spell.targets === "one");
  const field = {
    name: "who",
    label: t(`Question.${what}.list`),
    ...(isSingle ? { one: options } : { many: options }),
  };
  const answers = await ask({ title: "Press.choose", fields: [field], buttons: [button("done", "Ask.done")] });
  return answers && { do: "answer", answer: answers.all("who") };
}

async function retype(): Promise<Reply | null> {
  const answers = await ask({
    title: "Press.retype",
    fields: [{ name: "total", label: t("Ask.amount"), number: 0 }],
    buttons: [button("done", "Ask.done")],
  });
  return answers && { do: "amend", adjust: { total: Math.max(0, answers.number("total")) } };
}

function withTargets(ids: string[], reply: (ids: string[]) => Reply): Reply | null {
  if (!ids.length) warn(t("Notice.noTarget"));
  return ids.length ? reply(ids) : null;
}

/** Pressing half or double again goes back to the damage as rolled. */
function scaled(message: Message, scale: number): Reply {
  const intent = cardOf(message)?.intent;
  const now = intent && "adjust" in intent ? intent.adjust : null;
  return { do: "amend", adjust: now && "scale" in now && now.scale === scale ? null : { scale } };
}

async function copyScenario(message: Message): Promise<null> {
  const scenario = { name: t("Card.scenarioName", { version: game.system.version }), ...cardOf(message)?.recording };
  await game.clipboard.copyPlainText(JSON.stringify(scenario, null, 2));
  inform(t("Notice.copied"));
  return null;
}

const REPLIES: Record<
  Exclude<Press, "throw">,
  (message: Message, offer: number) => Reply | null | Promise<Reply | null>
> = {
  yes: () => ({ do: "answer", answer: true }),
  no: () => ({ do: "answer", answer: false }),
  myTargets: () => withTargets(targetIds(), (answer) => ({ do: "answer", answer })),
  choose(message) {
    const need = cardOf(message)?.need;
    return need && "question" in need ? choose(need.question) : null;
  },
  take: (_message, offer) => ({ do: "take", offer }),
  run: () => ({ do: "run" }),
  apply: () => ({ do: "apply" }),
  cancel: () => ({ do: "cancel" }),
  undo: () => ({ do: "undo" }),
  half: (message) => scaled(message, 0.5),
  double: (message) => scaled(message, 2),
  retype,
  retarget: () =>
    withTargets(targetIds().length ? targetIds() : selectedBodies().map(({ id }) => id), (targets) => ({
      do: "amend",
      targets,
    })),
  override: () => ({ do: "amend", override: true }),
  copy: copyScenario,
};

export async function press(message: Message, name: Press, offer: number): Promise<void> {
  if (name === "throw") return throwFor(message);
  const reply = await REPLIES[name](message, offer);
  if (reply) await replyTo(message, reply);
}
