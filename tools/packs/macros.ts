import * as v from "valibot";
import { type Document, documentAt } from "./document.ts";
import type { Icons } from "./icons.ts";
import { type Sources, Words } from "./sources.ts";

const MacroSource = v.strictObject({
  name: Words,
  icon: Words,
  call: v.pipe(v.string(), v.regex(/^\w+\([^()]*\)$/, "it should be one call, such as attack()")),
});

export function readMacros(sources: Sources, icons: Icons): Document[] {
  return sources.each("macros.yml", MacroSource, ({ name, icon, call }, slug) =>
    documentAt(`macros/${slug}`, {
      name,
      type: "script",
      scope: "global",
      img: icons.add(`macros/${slug}`, icon),
      command: `await game.system.api.${call};`,
    }),
  );
}
