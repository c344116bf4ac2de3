import * as v from "valibot";
import { Count, type Id } from "./values.ts";

/** `record` is all that the host needs to make the item again. The engine never reads it. */
export const GoodsSchema = v.object({ quantity: Count, record: v.looseObject({ name: v.string() }) });
export type Goods = Readonly<v.InferOutput<typeof GoodsSchema>>;

/** An item that comes into the world, or leaves it. */
export interface GoodsChange {
  readonly of: "goods";
  readonly on: Id;
  readonly item: Id;
  readonly before: Goods | null;
  readonly after: Goods | null;
}
