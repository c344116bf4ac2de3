import { inBackground, t } from "../../foundry/core/i18n.ts";
import { inOffice } from "../../foundry/referee/duty.ts";
import { type Leap, onLeap } from "../../foundry/referee/leaps.ts";
import { DIALOGS } from "../dialogs/load.ts";

/** Closing the question puts the tracker back, since that loses nothing. */
async function askAboutLeap({ combat, from, to, most }: Leap): Promise<void> {
  const { ask } = await DIALOGS.load();
  const count = to - from;
  const back = { value: "back", label: t("Leap.back", { from }) };
  const isPlayable = count <= most;
  const answers = await ask({
    title: "Leap.title",
    text: t(isPlayable ? "Leap.text" : "Leap.tooFar", { from, to, count, most }),
    buttons: isPlayable ? [back, { value: "play", label: t("Leap.play", { count }) }] : [back],
  });
  await inOffice(({ referee }) => referee.leap(combat, to, answers?.button === "play"));
}

export function registerLeaps(): void {
  onLeap((leap) => {
    inBackground(askAboutLeap(leap));
  });
}
