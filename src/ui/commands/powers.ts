import { actingBody } from "../../foundry/world/bodies.ts";
import { sideOfBody } from "../../foundry/world/creatures.ts";
import { targetIds } from "../../foundry/world/targets.ts";
import { attempt, foesOf } from "./attempt.ts";

/** The targets count only if the spell resolves at once; otherwise its card asks for them when it does. */
export async function castSpell(actor: Actor.Implementation, item: string): Promise<void> {
  await attempt({ do: "beginSpell", by: actingBody(actor).id, item, targets: targetIds() });
}

/** A targeted friend is given it. A foe that is still targeted from the last attack is not. */
export async function drinkPotion(actor: Actor.Implementation, item: string): Promise<void> {
  const body = actingBody(actor);
  const friend = foesOf(body).find((other) => sideOfBody(other, undefined) === sideOfBody(body, undefined));
  await attempt({ do: "potion", by: body.id, item, target: (friend ?? body).id });
}
