/** The buttons of a story and of the roll of the fallen, on whichever sheet they are shown. */
import { inBackground, t } from "../../foundry/core/i18n.ts";
import { epitaphOf, storedRoll } from "../../foundry/data/story.ts";
import { amendRoll, strikeEntry, writeEpitaph } from "../../foundry/edits/story-edits.ts";
import { LONGEST_EPITAPH, readEpitaph } from "../../referee/roll-of-the-fallen.ts";
import { ask, button } from "../dialogs/dialogs.ts";
import { whileBusy } from "../rendering/busy.ts";

async function actorAt(uuid: string | undefined): Promise<Actor.Implementation | null> {
  const found = uuid ? await fromUuid(uuid) : null;
  return found instanceof Actor ? found : null;
}

async function askEpitaph(name: string, was: string): Promise<string | null> {
  const most = LONGEST_EPITAPH;
  const answers = await ask({
    title: "Story.epitaph",
    text: t("Story.ask", { name, most }),
    fields: [{ name: "epitaph", label: t("Story.epitaph"), example: t("Story.example") }],
    buttons: [button("carve", "Story.carve")],
    check(typed) {
      const count = typed.text("epitaph").trim().length;
      return count > most ? { name: "epitaph", text: t("Story.tooLong", { count, most }) } : null;
    },
    onRender(dialog) {
      const field = dialog.querySelector("input");
      if (field) field.value = was;
      field?.focus();
    },
  });
  return answers && readEpitaph(answers.text("epitaph"));
}

/** It is kept on the character, and on the roll alone once that has been deleted. */
async function carve(id: string, party: Actor.Implementation | null): Promise<void> {
  const dead = await actorAt(id);
  const record = party && storedRoll(party).find((fallen) => fallen.id === id);
  const epitaph = await askEpitaph(dead?.name ?? record?.name ?? "", dead ? epitaphOf(dead) : (record?.epitaph ?? ""));
  if (epitaph === null) return;
  const still = await actorAt(id);
  if (still) await writeEpitaph(still, epitaph);
  else if (party) await amendRoll(party, id, { epitaph });
}

async function press({ story, actor: id = "", entry = "", party: partyId }: DOMStringMap): Promise<void> {
  const [actor, party] = await Promise.all([actorAt(id), actorAt(partyId)]);
  if (story === "epitaph") await carve(id, party);
  else if (!game.user.isGM) return;
  else if (party) await amendRoll(party, id, { struck: story === "strikeFallen" });
  else if (actor) await strikeEntry(actor, entry, story === "strike");
}

export function watchStory(body: HTMLElement): void {
  body.addEventListener("click", ({ target }) => {
    const pressed = (target as Element).closest<HTMLElement>("button[data-story]");
    if (!pressed) return;
    // An entry that is struck out takes its button with it, and the keyboard must not lose its place.
    if (pressed.dataset["story"] !== "epitaph" && pressed.matches(":focus-visible"))
      pressed.closest<HTMLElement>("[role=tabpanel]")?.focus({ preventScroll: true });
    inBackground(whileBusy(pressed, () => press(pressed.dataset)));
  });
}
