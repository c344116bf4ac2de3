import { defaultIcon } from "./core/system.ts";

/** None for a module's own type, which has a dot in its name. */
function defaultImage(type: string | undefined): string | null {
  return type && !type.includes(".") ? defaultIcon(type) : null;
}

/** Foundry copies a new portrait to the token only over what it is told is the default. */
export function registerDefaultArtwork(): void {
  const [BaseActor, BaseItem] = [CONFIG.Actor.documentClass, CONFIG.Item.documentClass];
  CONFIG.Actor.documentClass = class PicturedActor<Type extends Actor.SubType = Actor.SubType> extends BaseActor<Type> {
    static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
      const img = defaultImage(data?.type);
      return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
    }
  };
  CONFIG.Item.documentClass = class PicturedItem<Type extends Item.SubType = Item.SubType> extends BaseItem<Type> {
    static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
      const img = defaultImage(data?.type);
      return img ? { img } : super.getDefaultArtwork(data);
    }
  };
}
