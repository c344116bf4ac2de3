import { inform, t, warn } from "../../foundry/i18n.ts";
import { isTooLateFor } from "../../foundry/referee/amendments.ts";
import { replyTo, throwFor } from "../../foundry/requests/act.ts";
import { cardOf } from "../../foundry/requests/card.ts";
import type { Reply } from "../../foundry/requests/request.ts";
import { targetedOrSelected, targetIds } from "../../foundry/world/targets.ts";
import { chooseCreatures } from "../commands/choose.ts";
import { ask, button } from "../commands/dialogs.ts";
import type { Press } from "./buttons.ts";

type Message = ChatMessage.Implementation;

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
  async choose(message) {
    const need = cardOf(message)?.need;
    const answer = need && "question" in need ? await chooseCreatures(need.question) : null;
    return answer && { do: "answer", answer };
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
    withTargets(
      targetedOrSelected().map(({ id }) => id),
      (targets) => ({ do: "amend", targets }),
    ),
  reask: () => ({ do: "amend", reask: true }),
  override: () => ({ do: "amend", override: true }),
  copy: copyScenario,
};

export async function press(message: Message, name: Press, offer: number): Promise<void> {
  if (name === "throw") return throwFor(message);
  const reply = await REPLIES[name](message, offer);
  if (reply?.do === "amend" && isTooLateFor(message, reply)) warn(t("Notice.tooLateToAdjust"));
  else if (reply) await replyTo(message, reply);
}
