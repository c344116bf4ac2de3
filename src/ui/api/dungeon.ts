import * as v from "valibot";
import type { ActionReport } from "../../foundry/cards/reports.ts";
import { t } from "../../foundry/core/i18n.ts";
import { isParty } from "../../foundry/data/sheets.ts";
import { livingExplorers } from "../../foundry/world/explorers.ts";
import { documentAt, isTable } from "../../foundry/world/meeting-tables.ts";
import { membersOf } from "../../foundry/world/party.ts";
import { sceneExplored, setWandering, wanderingOn } from "../../foundry/world/wandering.ts";
import { DUNGEON, type Exploration, EXPLORATIONS } from "../../rules/deals/dungeon.ts";
import { diceRuleOf } from "../../rules/game/rulebook.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { Chance, Interval, type Wandering } from "../../rules/model/expedition.ts";
import { ownSelection } from "../commands/selection.ts";
import { checkedBy, raise } from "./checked.ts";
import { ApiError, participantOf, type Who } from "./who.ts";

export interface ExploreOptions {
  /** One, several or a party. By default the selected tokens, or the user's character, or else the party. */
  readonly by?: Who | readonly Who[];
  readonly modifier?: number;
}

const ExploreSchema = v.strictObject({ do: v.picklist(EXPLORATIONS), ...DUNGEON.intents.listen.fields });

function ownOf(actors: readonly Actor.Implementation[]): Actor.Implementation[] {
  return actors.filter(({ isOwner }) => isOwner);
}

function isSecret(event: GameEvent): boolean {
  return event.type === "rolled" && diceRuleOf({ purpose: event.reason })?.secret === true;
}

export async function explore(what: Exploration, { by, ...more }: ExploreOptions = {}): Promise<ActionReport> {
  const usual = ownSelection().length ? ownSelection() : ownOf(livingExplorers());
  const named = by === undefined ? usual : [by].flat();
  const targets = named
    .flatMap((who): Who[] => (who instanceof Actor && isParty(who) ? ownOf(membersOf(who)) : [who]))
    .map((who) => participantOf(who).id);
  if (!targets.length) throw new ApiError(t("Notice.noSelection"));
  const report = await raise(checkedBy(ExploreSchema, { ...more, do: what, targets }));
  return game.user.isGM ? report : { ...report, events: report.events.filter((event) => !isSecret(event)) };
}

export interface WanderingOptions extends Partial<Omit<Wandering, "table">> {
  /** A RollTable, its UUID, or the name of one in the sidebar. Null takes it away. */
  readonly table?: RollTable.Implementation | string | null;
  /** By default the one in view. Null is where there is no map. */
  readonly scene?: Scene.Implementation | null;
}

const OddsSchema = v.strictObject({ chance: v.exactOptional(Chance), every: v.exactOptional(Interval) });

async function uuidOf(table: RollTable.Implementation | string): Promise<string> {
  const found = typeof table === "string" ? (game.tables.getName(table) ?? (await documentAt(table))) : table;
  if (!isTable(found)) throw new ApiError(t("Api.noSuchTable"));
  return found.uuid;
}

/** Sets what is given, and gives what then stands. */
export async function wandering({
  table,
  scene = sceneExplored(),
  ...odds
}: WanderingOptions = {}): Promise<Wandering> {
  if (!game.user.isGM) throw new ApiError(t("Api.wanderingGmOnly"));
  if (scene !== null && !(scene instanceof Scene)) throw new ApiError(t("Api.noSuchScene"));
  const changes = {
    ...checkedBy(OddsSchema, odds),
    ...(table !== undefined && { table: table ? await uuidOf(table) : "" }),
  };
  if (Object.keys(changes).length) await setWandering(scene, changes);
  return wanderingOn(scene);
}
