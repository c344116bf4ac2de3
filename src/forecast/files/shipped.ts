import { didYouMean, nearestName } from "../../written/suggest.ts";
import type { ActorSource, ItemSource } from "../runs/entrant.ts";

/** What the compendia hold, for a file to name. */
export interface Shipped {
  readonly actors: readonly ActorSource[];
  readonly items: readonly ItemSource[];
}

/** Its message begins with the field at fault. */
export class InvalidForecast extends Error {}

const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}+]/gu, "");

export function mustBeNamed<Source extends { readonly name: string }>(
  sources: readonly Source[],
  name: string,
  path: string,
  kind: string,
): Source {
  const found = sources.find((source) => plain(source.name) === plain(name));
  if (found) return found;
  const names = sources.map((source) => source.name);
  const near = nearestName(name, names) ?? names.find((other) => plain(name) && plain(other).includes(plain(name)));
  throw new InvalidForecast(`${path}: the compendia have no ${kind} called ${JSON.stringify(name)}${didYouMean(near)}`);
}
