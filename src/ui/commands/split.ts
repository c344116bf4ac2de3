import { raiseDeal } from "./deal.ts";

/** Shares out a party's coins among its living members. */
export async function splitLoot(party: Actor.Implementation): Promise<void> {
  await raiseDeal({ do: "split", party: party.uuid });
}
