import * as v from "valibot";

const SluggedSchema = v.object({ flags: v.object({ "what-price-glory": v.object({ slug: v.string() }) }) });

/**
 * What a shipped item's id is made from, such as `short-bow`. Unlike its name, it is the same in every language.
 * A copy keeps it, and any other item's is blank.
 */
export function slugOf(item: object | undefined): string {
  return v.is(SluggedSchema, item) ? item.flags["what-price-glory"].slug : "";
}
