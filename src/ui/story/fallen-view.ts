import { hasString, t } from "../../foundry/core/i18n.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { rollOf } from "../../foundry/world/roll-of-the-fallen.ts";
import type { Fallen } from "../../referee/roll-of-the-fallen.ts";
import type { FallenView, StoneView, StoryButton } from "../contexts/story.ts";
import { endText, narrationText, tallyText, whenText } from "./words.ts";

/** `party` is the one on whose roll it is shown. */
export function stoneOf(fallen: Fallen, party?: string): StoneView {
  const { id: actor, name, img, level, epitaph, end } = fallen;
  const shipped = `Sheet.choice.class.${fallen.calling}`;
  const calling = /^\w+$/.test(fallen.calling) && hasString(shipped) ? t(shipped) : fallen.calling;
  const mayWrite = game.user.isGM || findParticipant(actor)?.actor.testUserPermission(game.user, "OWNER") === true;
  const about = { actor, ...(party && { party }) };
  const buttons: StoryButton[] = [];
  if (mayWrite) {
    const label = t("Story.writeFor", { name });
    buttons.push({ ...about, press: "epitaph", icon: "feather", label, ...(!epitaph && { text: t("Story.write") }) });
  }
  if (party && game.user.isGM)
    buttons.push({ ...about, press: "strikeFallen", icon: "eraser", label: t("Story.strike", { what: name }) });
  return {
    key: actor,
    name,
    img,
    rank: t("Story.rank", { calling, level }),
    epitaph,
    end: endText(end),
    narration: narrationText(end.blow),
    when: whenText(end.death),
    tally: tallyText(fallen.tally),
    buttons,
  };
}

/** The latest first. */
export function fallenView(party: Actor.Implementation): FallenView {
  const roll = rollOf(party).toReversed();
  const restoring = ({ id, name }: Fallen): StoryButton => {
    const label = t("Story.restore", { what: name });
    return { press: "restoreFallen", actor: id, party: party.uuid, icon: "rotate-left", label, text: label };
  };
  return {
    stones: roll.filter(({ struck }) => !struck).map((fallen) => stoneOf(fallen, party.uuid)),
    struck: roll.filter(({ struck }) => struck && game.user.isGM).map(restoring),
  };
}
