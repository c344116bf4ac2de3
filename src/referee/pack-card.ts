/** Apart from `packing.ts`, since every client reads cards but only the referee writes them. */
import { toBase64 } from "@exodus/bytes/base64.js";
import { deflateSync, strToU8 } from "fflate";
import { type Card, CARD_FORMAT } from "./card.ts";

export function packCard({ revision, state, ...rest }: Card): string {
  const bytes = strToU8(JSON.stringify(rest));
  return JSON.stringify({
    format: CARD_FORMAT,
    revision,
    state,
    bytes: bytes.length,
    bulk: toBase64(deflateSync(bytes)),
  });
}
