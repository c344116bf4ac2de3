import { t, warn } from "../../foundry/core/i18n.ts";

const warnedOf = new Set<string>();

/** Does something with another's module, and never fails. The user is told once, since it may fail at every blow. */
export async function guarded(module: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(error);
    if (!warnedOf.has(module)) warn(t("Modules.failed", { module }));
    warnedOf.add(module);
  }
}
