import * as v from "valibot";
import { t } from "../../../foundry/core/i18n.ts";
import { sheetOf } from "../../../foundry/data/sheets.ts";
import { rollAbilities, rollHitPoints } from "../../../foundry/edits/advancement.ts";
import { imposeCondition, liftCondition } from "../../../foundry/edits/condition-edits.ts";
import { removeItem } from "../../../foundry/edits/edits.ts";
import { createItem } from "../../../foundry/edits/new-items.ts";
import { EXPLORATIONS } from "../../../rules/deals/dungeon.ts";
import { actingParticipant } from "../../../foundry/world/participants.ts";
import { CONDITION_NAMES } from "../../../rules/game/rulebook.ts";
import { CHECK_KINDS, HANDLINGS } from "../../../rules/model/intent.ts";
import { SAVE_NAMES } from "../../../rules/model/saves.ts";
import { MANEUVER_NAMES } from "../../../rules/packets/maneuvers/maneuvers.ts";
import { TURNING_MODES } from "../../../rules/packets/turn-undead/turn-undead.ts";
import { ACTOR_SHEETS } from "../../../rules/sheets/actors.ts";
import { ITEM_SHEETS, type ItemType } from "../../../rules/sheets/items.ts";
import { attackWith } from "../../commands/attack.ts";
import { gainLevel } from "../../commands/class.ts";
import { explore } from "../../commands/explore.ts";
import { giveAway } from "../../commands/give.ts";
import { adjustLight } from "../../commands/light.ts";
import { TRADE } from "../../commands/load-trade.ts";
import { showSheet } from "../../rendering/show-sheet.ts";
import { MAKER, SHOP } from "../../town/load.ts";
import { HOARDS } from "../../commands/load-treasure.ts";
import { maneuverWith, snatchWith, sunderWorn } from "../../commands/maneuver.ts";
import { useItem } from "../../commands/powers.ts";
import {
  handleItem,
  perform,
  requestCheck,
  requestFirstAid,
  requestRelease,
  requestSave,
  SIMPLE_ACTIONS,
} from "../../commands/simple.ts";
import { requestTurning } from "../../commands/turning.ts";
import type { SheetAction } from "../../contexts/sheet-controls.ts";
import { agrees } from "../../dialogs/dialogs.ts";
import type { Scribe } from "./scribe.ts";

/** A press of a button by which a creature acts, on its sheet or elsewhere. */
interface PlayClick {
  readonly actor: Actor.Implementation;
  readonly data: DOMStringMap;
  /** Of the row that the button is in. */
  readonly itemId: string;
  /** Shift was held, to be asked for options. */
  readonly ask: boolean;
  /** Frees the button, for an action that goes on after its request is posted. */
  readonly onPosted: () => void;
}

/** A press of one of an actor sheet's buttons. */
export interface SheetClick extends PlayClick {
  readonly button: HTMLElement;
  readonly scribe: Scribe;
}

type Actions = Record<SheetAction, (click: SheetClick) => Promise<void>>;

const ITEM_TYPES = Object.keys(ITEM_SHEETS) as ItemType[];
const NEW_CHARACTER = v.parse(ACTOR_SHEETS.character, {});

function oneOf<const Name extends string>(names: readonly Name[], name: string | undefined): Name {
  return v.parse(v.picklist(names), name);
}

/** Rolling over numbers that somebody has set asks first. */
async function mayReplace(actor: Actor.Implementation, part: "abilities" | "hp"): Promise<boolean> {
  const isUntouched = JSON.stringify(sheetOf(actor).system[part]) === JSON.stringify(NEW_CHARACTER[part]);
  return isUntouched || agrees(t("Sheet.ask.rollAgain"), t(`Sheet.ask.${part}`, { name: actor.name }));
}

/** What a creature does, for which it must be in the world. */
export const PLAYS = {
  attack: ({ actor, data, ask, onPosted }) =>
    attackWith(actor, data["weapons"] ? data["weapons"].split(" ") : [null], {
      ask,
      thrown: "wpgThrown" in data,
      full: "full" in data,
      onPosted,
    }),
  maneuver: ({ actor, data, ask }) => maneuverWith(actor, oneOf(MANEUVER_NAMES, data["wpgManeuver"]), { ask }),
  snatch: ({ actor }) => snatchWith(actor),
  sunderWorn: ({ actor }) => sunderWorn(actor),
  turn: ({ actor, data }) => requestTurning(actor, oneOf(TURNING_MODES, data["name"])),
  cast: ({ actor, itemId }) => useItem(actor, itemId),
  drink: ({ actor, itemId }) => useItem(actor, itemId),
  use: ({ actor, itemId, data: { ability } }) => useItem(actor, itemId, ability ? { ability: Number(ability) } : {}),
  rollSave: ({ actor, data, ask }) => requestSave(actor, oneOf(SAVE_NAMES, data["name"]), { ask }),
  rollCheck: ({ actor, data: { kind, value, label = "" }, ask }) =>
    requestCheck(actor, { kind: oneOf(CHECK_KINDS, kind), value: Number(value), label }, { ask }),
  explore: ({ actor, data, ask }) => explore(oneOf(EXPLORATIONS, data["name"]), [actor], { ask }),
  handle: ({ actor, itemId, data }) => handleItem(actor, itemId, oneOf(HANDLINGS, data["name"])),
  adjustLight: ({ actor, itemId }) => adjustLight(actingParticipant(actor).id, itemId),
  give: ({ actor, itemId }) => giveAway(actor, itemId),
  levelUp: ({ actor, data }) => gainLevel(actor, Number(data["level"])),
  sell: ({ actor, itemId }) => TRADE.use(({ sellItem }) => sellItem(actor, itemId)),
  handCoins: ({ actor }) => TRADE.use(({ handCoins }) => handCoins(actor)),
  shop: ({ actor }) => SHOP.use(({ openShop }) => openShop(actor)),
  rollUp: ({ actor }) => MAKER.use(({ openMaker }) => openMaker(actor)),
  firstAid: ({ actor }) => requestFirstAid(actor),
  perform: ({ actor, data }) => perform(actor, oneOf(SIMPLE_ACTIONS, data["name"])),
  breakEngagement: ({ data: { engager = "", foe = "" } }) => requestRelease(engager, foe),
} satisfies Partial<Record<SheetAction, (click: PlayClick) => Promise<void>>>;

export const ACTIONS = {
  ...PLAYS,
  async rollAbilities({ actor, scribe }) {
    if (await mayReplace(actor, "abilities")) scribe.note(t("Sheet.group.abilities"), await rollAbilities(actor));
  },
  async rollHitPoints({ actor, scribe }) {
    if (await mayReplace(actor, "hp")) scribe.note(t("Sheet.hitPoints"), await rollHitPoints(actor));
  },
  countAsDamage: ({ actor, scribe }) => scribe.countAsDamage(actor),
  rollTreasure: ({ actor }) => HOARDS.use(({ rollMonstersTreasure }) => rollMonstersTreasure(actor)),

  async createItem({ actor, data: { name, level } }) {
    await showSheet(await createItem(actor, oneOf(ITEM_TYPES, name), level ? { level: Number(level) } : {}));
  },
  openItem: ({ actor, itemId }) => showSheet(actor.items.get(itemId)),
  async deleteItem({ actor, itemId }) {
    const name = actor.items.get(itemId)?.name ?? "";
    if (await agrees(t("Sheet.ask.deleteTitle"), t("Sheet.ask.delete", { name }))) await removeItem(actor, itemId);
  },

  async addCondition({ actor, button }) {
    const picker = button.parentElement?.querySelector("select");
    const name = CONDITION_NAMES.find((candidate) => candidate === picker?.value);
    if (!name) picker?.focus();
    else if (picker && game.user.isGM) {
      picker.value = "";
      await imposeCondition(actor, name);
    }
  },
  async removeCondition({ actor, data }) {
    if (game.user.isGM) await liftCondition(actor, data["name"] ?? "");
  },
} satisfies Actions;

export function isPlay(name: string): name is keyof typeof PLAYS {
  return name in PLAYS;
}
