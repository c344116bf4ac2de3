import { t } from "../../foundry/i18n.ts";
import { bodiesIn } from "../../foundry/world/bodies.ts";
import { likenessOf } from "../../foundry/world/secrets.ts";
import { attempt } from "./attempt.ts";
import { ask, button } from "./dialogs.ts";

const MODES = ["roll", "chosen", "everyone"] as const;

export async function callSurprise(combat: Combat.Implementation): Promise<void> {
  const bodies = bodiesIn(combat);
  const answers = await ask({
    title: "Title.surprise",
    fields: [
      {
        name: "who",
        label: t("Ask.surprised"),
        many: bodies.map((body) => ({ value: body.id, label: likenessOf(body).name })),
      },
    ],
    buttons: MODES.map((mode) => button(mode, `Ask.surprise.${mode}`)),
  });
  const mode = MODES.find((name) => name === answers?.button);
  const ticked = answers?.all("who") ?? [];
  if (!mode || (mode === "chosen" && !ticked.length)) return;
  await attempt({ do: "surprise", mode, who: mode === "chosen" ? ticked : bodies.map(({ id }) => id) });
}
