/** How many of one of our items an old one stands for. The old sheets count in bundles, feet and turns as well as singly. */
import type { Shipped } from "./model/conversion.ts";
import type { ForeignGear } from "./model/foreign.ts";
import type { Remarks } from "./model/remarks.ts";

/** "Torches (6)", "Rations (7 days)" or "Arrows (quiver of 20)". */
const BUNDLE = /\((?:\p{L}+ of )?(\d{1,3})(?: days?)?\)/u;
const WEEK = /\b(?:one|1) week\b/i;
const DAYS_A_WEEK = 7;
/** Their quantity may be the feet of rope, or the turns of light, that are left. */
const MEASURED = ["Rope", "Lantern"];
const AMMUNITION = ["Arrows", "Bolts", "Sling stones"];

export function bundleIn(name: string): number | null {
  return Number(BUNDLE.exec(name)?.[1]) || (WEEK.test(name) ? DAYS_A_WEEK : null);
}

/** Null for as many as we sell at once. */
export function countOf({ name, quantity, full = 0 }: ForeignGear, ours: Shipped, remarks: Remarks): number | null {
  if (full > 1) {
    if (!MEASURED.includes(ours.name)) return quantity;
    const count = Math.max(1, Math.ceil(quantity / full));
    remarks.add("measured", { name, quantity, full, count });
    return count;
  }
  const bundle = bundleIn(name);
  // "Torches (6)" with a quantity of 4 are four that are left, but nobody counts days in an item of weeks.
  if (bundle !== null && (quantity === 1 || WEEK.test(name))) {
    if (bundle > 1) remarks.add("bundle", { name, count: bundle * quantity });
    return bundle * quantity;
  }
  if (quantity !== 1 || !AMMUNITION.includes(ours.name) || !/s\b|quiver|case/i.test(name)) return quantity;
  remarks.add("lot", { name });
  return null;
}
