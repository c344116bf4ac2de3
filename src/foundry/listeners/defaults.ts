import { isParty } from "../data/sheets.ts";
import { watchCopies } from "./copies.ts";

/**
 * A character's token is linked, friendly and sighted; a monster's is its own, and hostile. A party's only marks a place,
 * and has no sight, which every player would share. What the creator gave stands.
 */
function onActor(actor: Actor.Implementation, data: Actor.CreateData): void {
  const type: string = actor.type;
  const isCharacter = type === "character";
  const isPlayers = isCharacter || isParty(actor);
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const token = {
    actorLink: isPlayers,
    disposition: isPlayers ? FRIENDLY : HOSTILE,
    displayBars: isCharacter ? ALWAYS : OWNER,
    sight: { enabled: isCharacter },
    // A portrait would otherwise turn to face each move, and end upside down.
    lockRotation: true,
    texture: { src: actor.img },
  };
  actor.updateSource({ prototypeToken: foundry.utils.mergeObject(token, data.prototypeToken ?? {}) });
  if (isParty(actor) && !data.ownership)
    actor.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
}

/** A token that only shows its actor's portrait, as a shipped or pasted one does, follows it too. */
function followPortrait(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const showsPortrait = !actor.isToken && actor.prototypeToken.texture.src === actor.img;
  if (changed.img && showsPortrait && !changed.prototypeToken?.texture?.src)
    changed.prototypeToken = foundry.utils.mergeObject(changed.prototypeToken ?? {}, { texture: { src: changed.img } });
}

export function giveDefaults(): void {
  Hooks.on("preCreateActor", onActor);
  Hooks.on("preUpdateActor", followPortrait);
  watchCopies();
}
