/** Everything that changes coins, items or XP, among the steps that go wrong in any game. */
import { EXPLORATIONS } from "../../../src/rules/deals/dungeon.ts";
import { isPortable } from "../../../src/rules/model/item.ts";
import { rulesOf } from "../../rules/bout.ts";
import { addCharacter, town } from "../campaign.ts";
import { ROLL_MODES } from "../memory/table.ts";
import { GM } from "../memory/world.ts";
import { weighted } from "./intents.ts";
import { type Play, repeatably, STEPS, type Steps, userFor } from "./steps.ts";

const CHARACTERS = ["elf", "dwarf", "hand", "novice"];
const party = "party";

export function townFor(applyOutcomes: "atOnce" | "onClick") {
  const table = town(rulesOf("combined"));
  addCharacter(table, "hand", undefined, { coins: { sp: 7 } });
  addCharacter(table, "novice", "ann");
  table.world.customs = { ...table.world.customs, applyOutcomes };
  return table;
}

function dealsOf({ table, pick }: Play, by: string) {
  const target = pick([...CHARACTERS, party]);
  const itemOf = (id: string) => pick([...table.get(id).items.filter(isPortable), undefined])?.id ?? "nothing";
  const some = pick([{}, {}, { count: 1 }, { count: 4 }]);
  const coins = pick([{ gp: 3 }, { cp: 17, ep: 1 }, { pp: 2 }, { gp: 400 }]);
  const ware = () => ({ source: `Item.${pick(["sword", "torches", "torches", "relic"])}`, count: pick([1, 1, 2]) });
  const wares = pick([[ware()], [ware(), ware()]]);
  const gems = pick([[], [{ name: "Opal", img: "", worth: 50, count: pick([1, 3]) }]]);
  const magic = pick([[], [{ name: "Relic", img: "", uuid: "Item.relic", looks: "Old bone" }]]);
  const hoard = { coins: { pp: 0, gp: pick([0, 101, 4001]), ep: 1, sp: 13, cp: 7 }, gems, jewellery: [], magic };
  return [
    [8, { do: "buy", by, wares, ...pick([{}, {}, {}, { free: true }]) }],
    [5, { do: "sell", by, item: itemOf(by), ...some }],
    [5, { do: "pay", by, target, coins }],
    [2, { do: "setOut", by, gold: 90, wares }],
    [5, { do: "give", by, target, item: itemOf(by), ...some }],
    [
      4,
      { do: "takeLoot", by, party, ...pick([{ coins }, { item: itemOf(party), ...some, ...pick([{}, { coins }]) }]) },
    ],
    [5, { do: "hoard", hoard, about: "Type H" }],
    [3, { do: "split", party }],
    [
      4,
      { do: "hire", by, target: "hand", wage: pick([0, 2.5, 60]), share: pick([0, 0.5]), agreed: pick([true, false]) },
    ],
    [1, { do: "dismiss", by, target: "hand" }],
    [1, { do: "loyalty", by: "hand" }],
    [1, { do: "keepXp", party, xp: 333 }],
    [1, { do: "award", who: [by], xp: 1500 }],
    [4, { do: "returnToTown", party, days: pick([0, 3]), emptyHanded: pick([true, false]) }],
    [2, { do: "levelUp", by, level: (table.get(by).affairs?.level ?? 0) + pick([1, 1, 2]) }],
    [5, { do: pick(EXPLORATIONS), targets: pick([[by], [by], CHARACTERS, [party], []]) }],
    [2, { do: "damage", targets: [by], amount: pick([1, 1, 1, 30]) }],
  ] as const;
}

async function deal(play: Play) {
  const { table, pick } = play;
  const by = pick(["elf", "dwarf", ...CHARACTERS]);
  const intent = weighted(pick, dealsOf(play, by));
  const user = "by" in intent && intent.do !== "hire" ? userFor(play, by) : pick([GM, GM, GM, GM, "bob"]);
  const mode = pick(["public", "public", "public", ...ROLL_MODES] as const);
  await repeatably(play, [user, mode, intent], async () => {
    const card = await table.act(intent, user, mode);
    play.asked.set(card, { user, mode });
    const offer = table.host.message(card)?.card?.events.findIndex(({ type }) => type === "offered") ?? -1;
    if (intent.do === "hoard" && offer >= 0) await table.press(card, { do: "take", offer, party });
  });
}

const SHARED = ["again", "answer", "cancel", "apply", "undo", "take", "veto", "liftVeto", "dropSoon", "reload"];

export const TOWN_STEPS: Steps = {
  deal: [70, deal],
  twoAtOnce: [6, (play) => Promise.all([deal(play), deal(play)])],
  ...Object.fromEntries(SHARED.map((name) => [name, STEPS[name]])),
  beginCombat: [1, async ({ table }) => table.world.combat ?? table.beginCombat(CHARACTERS)],
  endCombat: [5, ({ table }) => table.endCombat()],
};
