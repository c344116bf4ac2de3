/** The names that a field accepts after a number, in lower case, each with its worth in the field's own unit. */
export type Units = Readonly<Record<string, number>>;

/** `named("yd yard yards", 3)` */
export function named(names: string, worth = 1): Units {
  return Object.fromEntries(names.split(" ").map((name) => [name, worth]));
}

/** Metric editions play 5 feet as 1.5 metres. */
export const FEET: Units = {
  ...named("' ft feet foot"),
  ...named("yd yds yard yards", 3),
  ...named("m meter meters metre metres", 5 / 1.5),
};

/** Metric editions play a pound as half a kilogram. Ten coins weigh a pound. */
export const POUNDS: Units = {
  ...named("# lb lbs pound pounds"),
  ...named("oz ounce ounces", 1 / 16),
  ...named("cn cns coin coins", 1 / 10),
  ...named("kg kilo kilos", 2),
};

/** Minutes and turns are left out, since the editions disagree about how many rounds they hold. */
export const ROUNDS: Units = named("r rd rds rnd rnds round rounds");
