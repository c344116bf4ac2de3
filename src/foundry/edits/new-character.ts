import type { CharacterData } from "../../rules/sheets/actors.ts";
import type { DeepPartial } from "../../rules/sheets/fields.ts";
import { type Audience, chosenAudience } from "../core/compat.ts";
import { asHtml, t } from "../core/i18n.ts";
import { systemPath } from "../core/system.ts";
import { OWN_WRITE } from "../data/sheets.ts";
import { facesOf } from "../dice/rolls.ts";
import { wareOf } from "../world/books.ts";
import { receiveItem, stackOn } from "./new-items.ts";

/** All that a new character has before it has any money. */
export interface Beginner {
  readonly name: string;
  readonly img: string;
  readonly system: DeepPartial<CharacterData>;
  /** Its class and its spells. */
  readonly items: readonly Item.Implementation[];
}

/** One of a new character's rolls, and the figure that came of it. */
export interface FirstRoll {
  readonly label: string;
  readonly figure: number;
  readonly roll: Roll;
}

function cellOf({ label, figure, roll }: FirstRoll): string {
  const faces = roll.dice.flatMap(facesOf).join(" ");
  return `<span>${asHtml(label)} <b>${figure}</b> <small>${faces}</small></span>`;
}

/** Side by side, since Foundry's own drawing of eight rolls would fill the log. */
export async function showRolls(alias: string, thrown: readonly FirstRoll[], to?: Audience): Promise<void> {
  const { whisper, blind } = to ?? chosenAudience();
  await ChatMessage.implementation.create({
    speaker: { alias },
    flavor: asHtml(t("Maker.title")),
    content: `<div class="wpg-first-rolls">${thrown.map(cellOf).join(" ")}</div>`,
    rolls: thrown.map(({ roll }) => roll),
    whisper: [...whisper],
    blind,
  });
}

/** In one write, so that none is ever half made. */
export async function createBeginner(
  { name, img, system, items }: Beginner,
  ownership: Readonly<Record<string, number>> = {},
): Promise<Actor.Implementation | null> {
  const sources = items.map((item, sort) => ({ ...wareOf(item).record, sort }));
  const data: object = { name, type: "character", img, system, items: sources, ownership, prototypeToken: { name } };
  const [actor] = await Actor.createDocuments([data as Actor.CreateData]);
  return actor ?? null;
}

/** A portrait of the player's own stays. */
export async function fillBlank(actor: Actor.Implementation, { name, img, system, items }: Beginner): Promise<void> {
  const hasPortrait = actor.img && !actor.img.startsWith(systemPath("icons/"));
  const update: object = { name, system, prototypeToken: { name }, ...(!hasPortrait && { img }) };
  await actor.update(update, { ...OWN_WRITE } as object);
  for (const item of items) if (String(item.type) === "class" || !stackOn(actor, item)) await receiveItem(actor, item);
}

/** Does nothing if it has gone already. */
export async function removeActor({ id }: Actor.Implementation): Promise<void> {
  await game.actors.get(id ?? "")?.delete();
}
