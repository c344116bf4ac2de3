import * as v from "valibot";
import { SECRECY } from "../../rules/sheets/actors.ts";
import { group } from "../../rules/sheets/fields.ts";
import { t } from "../core/i18n.ts";
import { setting } from "../core/settings.ts";
import { type Participant, combatantOf } from "./participants.ts";

/** What a card remembers of a creature, which it may outlive. */
export interface Identity {
  readonly name: string;
  /** What those who may not know its name call it; null if anyone may know. */
  readonly alias: string | null;
  readonly img: string;
  /** Players are not to learn that it is there. */
  readonly hidden: boolean;
  /** A player's creature, whose numbers are no secret from the table. */
  readonly open: boolean;
}

/** Read without the rest of the sheet, since the tracker asks for every row. */
const Secrecy = group(SECRECY);

export function identityOf(participant: Participant, combat: Combat.Implementation | null = null): Identity {
  const { actor, token } = participant;
  const type: string = actor.type;
  const secrecy = v.parse(Secrecy, actor.system);
  const open = actor.hasPlayerOwner;
  const hidden = !open && (token?.hidden === true || combatantOf(participant, combat)?.hidden === true);
  const isSecret = token?.disposition === CONST.TOKEN_DISPOSITIONS.SECRET || secrecy.hideName;
  const alias = secrecy.alias.trim() || t("Card.someCreature");
  return {
    name: token?.name ?? actor.name,
    alias: hidden ? t("Card.unseen") : isSecret && !open ? alias : null,
    img: token?.texture.src ?? actor.img ?? "",
    hidden,
    open: open || type === "character",
  };
}

export function nameFor({ name, alias }: Identity): string {
  return game.user.isGM ? name : (alias ?? name);
}

/** Whether this user may know a creature's AC, hit points and saves. */
export function showsNumbers({ open }: Pick<Identity, "open">): boolean {
  return game.user.isGM || open || setting("showMonsterNumbers");
}
