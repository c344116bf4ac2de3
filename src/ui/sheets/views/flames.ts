/** What an item's row says of its light. */
import { t } from "../../../foundry/core/i18n.ts";
import { isBurntUp, kindlingOf } from "../../../rules/light/kindling.ts";
import { isGuttering, type Light, lightsOf } from "../../../rules/light/lights.ts";
import { isLit, secondsLeft } from "../../../rules/mechanics/flames.ts";
import { type Carried, isCarried } from "../../../rules/model/item.ts";
import type { ButtonView, RowView } from "../../contexts/sheet-controls.ts";
import { secondsText } from "../../format/numbers.ts";
import { present } from "./rows.ts";
import { isDisguised, type Owned, type Subject } from "./subject.ts";

/** The item in play, if using it lights it. */
function asLight({ creature }: Subject, { id }: Owned): Carried | undefined {
  return creature.items.filter(isCarried).find((item) => item.id === id && kindlingOf(item));
}

function burning(subject: Subject, item: Owned): Light | undefined {
  const { creature, snapshot } = subject;
  return asLight(subject, item) && lightsOf(creature, snapshot.situation.time).find(({ id }) => id === item.id);
}

export function flameBadge(subject: Subject, item: Owned): RowView["badge"] {
  const light = burning(subject, item);
  if (!light) return null;
  const word = light.isDropped ? "onTheGround" : isGuttering(light) ? "guttering" : "lit";
  return { text: t(`Light.badge.${word}`), tone: word === "lit" ? "good" : "warning" };
}

export function flameNote(subject: Subject, item: Owned): string {
  const light = asLight(subject, item);
  const left = light && secondsLeft(light, subject.snapshot.situation.time);
  if (!left || isDisguised(item)) return "";
  const span = secondsText(left);
  return t(isLit(light) ? "Light.burnsFor" : "Light.partBurnt", { span });
}

/** What its Use button would do. Null if it is no light, or has more than that to do. */
export function flameWord(subject: Subject, item: Owned): "light" | "putOut" | "another" | null {
  const light = asLight(subject, item);
  if (!light || light.abilities.filter(({ trigger }) => trigger === "use").length > 1) return null;
  if (!isLit(light)) return isDisguised(item) ? null : "light";
  return light.state === "dropped" && isBurntUp(light) && light.quantity ? "another" : "putOut";
}

export function adjustButtons(subject: Subject, item: Owned): ButtonView[] {
  const label = t("Sheet.about", { label: t("Title.setLight"), name: item.name });
  const isTimed = typeof burning(subject, item)?.secondsLeft === "number";
  return present(game.user.isGM && isTimed && { action: "adjustLight", label, icon: "hourglass-half", look: "quiet" });
}
