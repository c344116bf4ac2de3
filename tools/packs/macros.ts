import * as v from "valibot";
import { type Document, documentAt } from "./document.ts";
import type { Icons } from "./icons.ts";
import { type Sources, Words } from "./sources.ts";

export const MacroSource = v.strictObject({
  name: Words,
  icon: Words,
  call: v.pipe(v.string(), v.regex(/^\w+\([^()]*\)$/, "it should be one call, such as attack()")),
});

export function macroAt(
  address: string,
  { name, icon, call }: v.InferOutput<typeof MacroSource>,
  icons: Icons,
): Document {
  const command = `await game.system.api.${call};`;
  return documentAt(address, { name, type: "script", scope: "global", img: icons.add(address, icon), command });
}

export function readMacros(sources: Sources, icons: Icons): Document[] {
  return sources.each("macros.yml", MacroSource, (macro, slug) => macroAt(`macros/${slug}`, macro, icons));
}
