/** The GM says how much of a light is left. */
import { SECONDS_PER_DAY, SECONDS_PER_ROUND, SECONDS_PER_TURN as TURN } from "../../engine/durations.ts";
import type { Id } from "../../engine/values.ts";
import { t, warn } from "../../foundry/core/i18n.ts";
import { lightsOfBearer } from "../../foundry/world/lights.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { LONGEST_BURN } from "../../rules/light/declarations.ts";
import { named } from "../../text/units.ts";
import { ask, button } from "../dialogs/dialogs.ts";
import { attempt } from "./attempt.ts";

const IN_TURNS = {
  ...named("t turn turns"),
  ...named("r rd rds round rounds", SECONDS_PER_ROUND / TURN),
  ...named("min mins minute minutes", 60 / TURN),
  ...named("h hr hrs hour hours", 3600 / TURN),
  ...named("day days", SECONDS_PER_DAY / TURN),
};

export async function adjustLight(by: Id, id: Id): Promise<void> {
  const bearer = findParticipant(by);
  const light = bearer && lightsOfBearer(bearer).find((own) => own.id === id);
  if (!light) {
    warn(t("Block.notAlight"));
    return;
  }
  const turns = light.secondsLeft && Math.round((light.secondsLeft / TURN) * 100) / 100;
  const accepts = { whole: false, min: 0, max: LONGEST_BURN / TURN, units: IN_TURNS };
  const answers = await ask({
    title: "Title.setLight",
    text: t("Light.adjust", { light: light.name, name: bearer.token?.name ?? bearer.actor.name }),
    fields: [{ name: "turns", label: t("Light.turnsLeft"), number: turns, accepts }],
    buttons: [button("set", "Light.set")],
  });
  const typed = answers?.number("turns");
  if (typed !== undefined && typed !== turns)
    await attempt({ do: "setLight", by, light: id, seconds: Math.round(typed * TURN) });
}
