import { systemPath } from "../system.ts";

function defaultImage(type: string): string {
  return systemPath(`icons/defaults/${type}.svg`);
}

/** A character's token is linked and friendly; a monster's is its own, and hostile. What the creator gave stands. */
function onActor(actor: Actor.Implementation, data: Actor.CreateData): void {
  const type: string = actor.type;
  const isCharacter = type === "character";
  const img = data.img ?? defaultImage(isCharacter ? type : "monster");
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const token = {
    actorLink: isCharacter,
    disposition: isCharacter ? FRIENDLY : HOSTILE,
    displayBars: isCharacter ? ALWAYS : OWNER,
    texture: { src: img },
  };
  actor.updateSource({ img, prototypeToken: foundry.utils.mergeObject(token, data.prototypeToken ?? {}) });
}

export function giveDefaults(): void {
  Hooks.on("preCreateActor", onActor);
  Hooks.on("preCreateItem", (item, data) => {
    if (!data.img && !item.type.includes(".")) item.updateSource({ img: defaultImage(item.type) });
  });
}
