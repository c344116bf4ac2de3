import { t } from "../../foundry/core/i18n.ts";
import { participantsIn } from "../../foundry/world/participants.ts";
import { identityOf } from "../../foundry/world/secrets.ts";
import { attempt } from "./attempt.ts";
import { ask, button } from "../dialogs/dialogs.ts";

const MODES = ["roll", "chosen", "everyone"] as const;

export async function callSurprise(combat: Combat.Implementation): Promise<void> {
  const participants = participantsIn(combat);
  const answers = await ask({
    title: "Title.surprise",
    fields: [
      {
        name: "who",
        label: t("Ask.surprised"),
        many: participants.map((participant) => ({ value: participant.id, label: identityOf(participant).name })),
      },
    ],
    buttons: MODES.map((mode) => button(mode, `Ask.surprise.${mode}`)),
  });
  const mode = MODES.find((name) => name === answers?.button);
  const ticked = answers?.all("who") ?? [];
  if (!mode || (mode === "chosen" && !ticked.length)) return;
  await attempt({ do: "surprise", mode, who: mode === "chosen" ? ticked : participants.map(({ id }) => id) });
}
