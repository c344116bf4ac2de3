/** `npm run test:full` runs vitest in this mode. */
export const IS_THOROUGH = import.meta.env.MODE === "thorough";

/** How many random cases to try: all of them in a thorough run, and an eighth in the one that must be quick. */
export const runs = (all: number) => (IS_THOROUGH ? all : Math.ceil(all / 8));
