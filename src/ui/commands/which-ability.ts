import { t, warn } from "../../foundry/core/i18n.ts";
import { DIALOGS } from "../dialogs/load.ts";
import type { CommandOptions } from "./attempt.ts";
import { type Usable, usablesOf } from "./usables.ts";

export interface UseOptions extends CommandOptions {
  /** Which of the item's abilities, by its place from 0. Without it, an item that has several asks. */
  readonly ability?: number | undefined;
}

/** Asks only if there are several among the `likely`. A script gets the first. Null if there is none, or if given up. */
export async function whichAbility(
  item: Item.Implementation,
  { ability, scripted }: UseOptions,
  likely = usablesOf(item),
): Promise<Usable | null> {
  const offered = ability === undefined ? likely : usablesOf(item).filter(({ nth }) => nth === ability);
  if (!offered.length) warn(t("Notice.nothingToUse", { item: item.name }));
  if (offered.length < 2 || scripted) return offered[0] ?? null;
  const { ask, button } = await DIALOGS.load();
  const answers = await ask({
    title: "Use.whichTitle",
    fields: [
      { name: "which", label: item.name, one: offered.map(({ nth, name }) => ({ value: String(nth), label: name })) },
    ],
    buttons: [button("use", "Use.use")],
    onRender: (dialog) => dialog.querySelector("select")?.focus(),
  });
  return offered.find(({ nth }) => String(nth) === answers?.text("which")) ?? null;
}
