import * as v from "valibot";
import { PointSchema } from "../../engine/dice.ts";
import type { Id } from "../../engine/values.ts";
import type { ActionReport } from "../../foundry/cards/reports.ts";
import { t } from "../../foundry/core/i18n.ts";
import { placeOf } from "../../foundry/world/field.ts";
import { faultsOf } from "../../rules/abilities/faults.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { IntentSchema } from "../../rules/game/schemas.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import { AbilitySchema } from "../../rules/model/ability.ts";
import type { SaveName } from "../../rules/model/saves.ts";
import { aimedHazard, type Hazard, problemText, saveIntent } from "../commands/call-save.ts";
import { affordable } from "../commands/likely-abilities.ts";
import { abilityOfTerms, faultInTerms, SaveTermsSchema } from "../commands/save-terms.ts";
import { aimedIntent, intentOf, isDrunk, type Use } from "../commands/using.ts";
import { type Usable, usablesOf } from "../commands/usables.ts";
import { findItem } from "../commands/shortcut.ts";
import { findTrap } from "../commands/use-shortcut.ts";
import { checkedBy, raise } from "./checked.ts";
import { actorOf, ApiError, itemIdOf, participantOf, type Who } from "./who.ts";

export interface UseAbilityOptions {
  /** By default the item's owner, if the item itself is given. */
  readonly by?: Who;
  /** The item, its id or its name. */
  readonly item: Item.Implementation | string;
  /** Its name, or its place among the item's from 0. By default the first that can be used. */
  readonly ability?: string | number;
  readonly target?: Who | readonly Who[];
  /** For an area: a point in grid spaces, or a creature. */
  readonly aim?: Point | Who;
  /** A GM lets it past any block. */
  readonly override?: boolean;
}

export interface CallSaveOptions extends Readonly<v.InferInput<typeof SaveTermsSchema>> {
  readonly target?: Who | readonly Who[];
  /** A whole ability, in place of the short terms. With `item`, the name or place of one of its own. */
  readonly ability?: object | string | number;
  /** A trap: the item, or its UUID, id or name in the Items tab. */
  readonly item?: Item.Implementation | string;
  /** The card waits for the players to throw their own saves. */
  readonly ownDice?: boolean;
  /** With no `target`, the GM ticks the victims even if some are targeted or selected. */
  readonly confirm?: boolean;
}

export interface SaveOptions {
  readonly by?: Who;
  readonly save: SaveName;
  readonly modifier?: number;
  /** For the d20 game. With none, the card gives only the total. */
  readonly dc?: number;
}

const flag = v.optional(v.boolean());
const WhichSchema = v.optional(v.union([v.string(), v.number()]));
const ItemSchema = v.union([v.string(), v.instance(Item)]);

function idsOf(target: Who | readonly Who[]): Id[] {
  const ids = [target].flat().map((who) => participantOf(who).id);
  if (!ids.length) throw new ApiError(t("Api.emptyTarget"));
  return [...new Set(ids)];
}

function usableIn(item: Item.Implementation, which: string | number | undefined): Usable {
  const all = usablesOf(item);
  const found = all.find(({ nth, name }) => [undefined, nth, name].includes(which));
  if (found) return found;
  if (!all.length) throw new ApiError(t("Notice.nothingToUse", { item: item.name }));
  const names = all.map(({ nth, name }) => `${name} (${nth})`).join(", ");
  throw new ApiError(t("Api.noSuchAbility", { item: item.name, ability: which ?? "", names }));
}

/** A token has an `x` and a `y` too, but in pixels. */
function isCreature(aim: Point | Who): aim is Who {
  return typeof aim !== "object" || aim instanceof Actor || aim instanceof TokenDocument || "document" in aim;
}

function pointOf({ participant, item, ability }: Use, aim: Point | Who): Point {
  if (!ability.area) throw new ApiError(t("Api.noArea", { item: item.name }));
  const other = isCreature(aim) ? participantOf(aim) : participant;
  if (!participant.token || other.token?.parent !== participant.token.parent) throw new ApiError(t("Api.aimNeedsMap"));
  const { x, y } = placeOf(other.token);
  return isCreature(aim) ? { x, y } : checkedBy(v.object({ aim: PointSchema }), { aim }).aim;
}

/** With neither `target` nor `aim` it does as `use` does. Null if the user gives up aiming. */
export async function useAbility({
  by,
  target,
  aim,
  ...rest
}: Partial<UseAbilityOptions> = {}): Promise<ActionReport | null> {
  const given = checkedBy(v.strictObject({ item: ItemSchema, ability: WhichSchema, override: flag }), rest);
  if (target && aim) throw new ApiError(t("Api.oneOf", { first: "target", second: "aim" }));
  const participant = actorOf(by ?? (typeof given.item === "string" ? undefined : (given.item.parent ?? undefined)));
  const item = participant.actor.items.get(itemIdOf(participant, given.item));
  if (!item) throw new ApiError(t("Notice.noSuchItem", { name: participant.actor.name, item: nameOf(given.item) }));
  const use = { participant, item, ...usableIn(item, given.ability ?? affordable(participant, item)[0]?.nth) };
  const aimed = { targets: target ? idsOf(target) : [], ...(aim && { aim: pointOf(use, aim) }) };
  const intent = (target ?? aim ?? isDrunk(use)) ? intentOf(use, aimed) : await aimedIntent(use, true);
  return intent && raise({ ...intent, ...(given.override && { override: true }) });
}

function nameOf(item: Item.Implementation | string): string {
  return typeof item === "string" ? item : item.name;
}

async function trapOf(options: object): Promise<Hazard> {
  const { label } = SaveTermsSchema.entries;
  const given = checkedBy(v.strictObject({ item: ItemSchema, ability: WhichSchema, label }), options);
  const item =
    typeof given.item === "string"
      ? ((await findTrap(given.item)) ??
        findItem(given.item) ??
        game.items.get(given.item) ??
        game.items.getName(given.item))
      : given.item;
  if (!item) throw new ApiError(t("Api.noSuchTrap", { item: nameOf(given.item) }));
  return { ability: usableIn(item, given.ability).ability, label: given.label ?? item.name };
}

function writtenOut(options: object): Hazard {
  const { ability, label } = checkedBy(
    v.strictObject({ ability: AbilitySchema, label: SaveTermsSchema.entries.label }),
    options,
  );
  const [fault] = faultsOf(RULEBOOK, ability, false);
  if (fault) throw new ApiError(`ability.${fault.path}: ${problemText(fault)}`);
  return { ability, label: label ?? ability.name ?? "" };
}

function inShort(options: object): Hazard {
  const terms = checkedBy(SaveTermsSchema, options);
  const fault = faultInTerms(terms);
  if (fault) throw new ApiError(`${fault.name}: ${problemText(fault)}`);
  return { ability: abilityOfTerms(terms), label: terms.label ?? "" };
}

/** Null if the GM gives up ticking the victims. */
export async function callSave({
  target,
  ownDice,
  confirm,
  ...what
}: CallSaveOptions = {}): Promise<ActionReport | null> {
  if (!game.user.isGM) throw new ApiError(t("Notice.gmCallsSaves"));
  const how = checkedBy(v.object({ ownDice: flag, confirm: flag }), { ownDice, confirm });
  const read = what.item !== undefined ? trapOf : what.ability !== undefined ? writtenOut : inShort;
  const hazard = { ...(await read(what)), ownDice: how.ownDice };
  const intent = target ? saveIntent(hazard, idsOf(target)) : await aimedHazard(hazard, !how.confirm);
  return intent && raise(intent);
}

/** One creature's own throw, with nothing that follows from it. */
export function save({ by, ...terms }: Partial<SaveOptions> = {}): Promise<ActionReport> {
  return raise(checkedBy(IntentSchema, { ...terms, do: "save", by: actorOf(by).id }));
}
