import { Lazy } from "../../foundry/core/lazy.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { baseOf } from "../../rules/base/games.ts";
import { type Ability, TRIGGERS } from "../../rules/model/ability.ts";
import { typedAc } from "../format/numbers.ts";

export interface EditOptions {
  readonly isOnWeapon: boolean;
  /** The window's, as plain text. */
  readonly title: string;
  /** Those to offer, if not all that the item can have. */
  readonly triggers?: readonly Ability["trigger"][];
}

const EDITOR = new Lazy(() => import("./ability-editor.ts"));

/** Opens the editor. Gives the ability as it was saved, which makes sense, or null if the window is closed unsaved. */
export async function editAbility(ability: Ability, options: EditOptions): Promise<Ability | null> {
  const { isOnWeapon, title, triggers = TRIGGERS.filter((trigger) => trigger !== "hit" || isOnWeapon) } = options;
  const { saves, usesDcs } = baseOf(worldRules());
  const opener = document.activeElement;
  const { AbilityEditor } = await EDITOR.load();
  const saved = await new Promise<Ability | null>((resolve, reject) => {
    new AbilityEditor(ability, { isOnWeapon, triggers, saves, usesDcs, typedAc }, title, resolve).open().catch(reject);
  });
  if (opener instanceof HTMLElement) opener.focus();
  return saved;
}
