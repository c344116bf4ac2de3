import { inBackground, t } from "../../foundry/core/i18n.ts";
import { referee } from "../../foundry/referee/duty.ts";
import { onLeap } from "../../foundry/referee/host.ts";
import { MOST_ROUNDS_PLAYED } from "../../referee/turns.ts";
import { ask } from "../dialogs/dialogs.ts";

/** Closing the question puts the tracker back, since that loses nothing. */
async function askAboutLeap(combat: string, from: number, to: number): Promise<void> {
  const count = to - from;
  const back = { value: "back", label: t("Leap.back", { from }) };
  const isPlayable = count <= MOST_ROUNDS_PLAYED;
  const answers = await ask({
    title: "Leap.title",
    text: t(isPlayable ? "Leap.text" : "Leap.tooFar", { from, to, count, most: MOST_ROUNDS_PLAYED }),
    buttons: isPlayable ? [back, { value: "play", label: t("Leap.play", { count }) }] : [back],
  });
  await referee.leap(combat, to, answers?.button === "play");
}

export function registerLeaps(): void {
  onLeap(({ combat, from, to }) => {
    inBackground(askAboutLeap(combat, from, to));
  });
}
