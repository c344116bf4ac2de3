import type { CheckResult } from "../../foundry/self-check/run.ts";

/** For a bug report: versions and verdicts, and nothing of the world, its users or its address. */
export function reportText(results: readonly CheckResult[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${game.system.id} ${game.system.version}`,
    `Foundry ${game.version}`,
    `Browser: ${navigator.userAgent.match(/(Chrome|Electron|Firefox|Version)\/\d+/g)?.join(" ") ?? "?"}`,
    `Modules: ${modules.join(", ") || "none"}`,
    ...results.map(({ name, verdict, seen }) => `${verdict} ${name} ${seen}`.trim()),
  ].join("\n");
}
