import { OPEN_FIELD } from "../../engine/situation.ts";
import { FEET, named, type Units } from "../../text/units.ts";

const METRE = FEET["m"] ?? 1;

/** As people write them in a scene's settings, without accents or a full stop. */
const UNITS: Units = {
  ...FEET,
  ...named("’ ′ fts pie pies pied pieds piede piedi pe pes fuß fuss voet"),
  ...named("mt mts mtr mtrs metro metros metri metr metry м", METRE),
  ...named("km kms kilometer kilometers kilometre kilometres", 1000 * METRE),
  ...named("mi mile miles", 5280),
  ...named("sq sqs square squares hex hexes space spaces", OPEN_FIELD.feetPerSpace),
};

/** With no units, a smaller distance than this is a count of spaces or metres. */
const LEAST_FEET = 3;

export interface Scale {
  readonly feetPerUnit: number;
  readonly isUnderstood: boolean;
}

/** Where the units say nothing, a space is taken to be the usual 5 ft. */
export function scaleOf({ distance, units }: { readonly distance: number; readonly units: string }): Scale {
  const name = units
    .normalize("NFD")
    .replace(/[\p{M}.\s]/gu, "")
    .toLowerCase();
  const known = Object.hasOwn(UNITS, name) ? UNITS[name] : undefined;
  const guess = distance > 0 && (name || distance < LEAST_FEET) ? OPEN_FIELD.feetPerSpace / distance : 1;
  return { feetPerUnit: known ?? guess, isUnderstood: known !== undefined || !name };
}
