/** Everything that a GM and two players can do, in any order. Each step chooses its details from the table as it stands. */
import { askedOf } from "../../../src/engine/dice.ts";
import type { Card } from "../../../src/referee/card.ts";
import type { Reply } from "../../../src/referee/request.ts";
import { leadOf } from "../../../src/referee/time-record.ts";
import { usualAnswer } from "../../../src/rules/game/rulebook.ts";
import { PRESETS } from "../../../src/rules/game/settings.ts";
import { hasFlame } from "../../../src/rules/light/burning.ts";
import { fitted } from "../../../src/rules/mechanics/bearing.ts";
import { isCarried } from "../../../src/rules/model/item.ts";
import { ROLL_MODES, type RollMode, type Table } from "../memory/table.ts";
import { GM, UNROLLED } from "../memory/world.ts";
import { intentsOf, type Pick, placeOnMap, SPANS, weighted } from "./intents.ts";

export interface Play {
  readonly table: Table;
  pick: Pick;
  /** What the model itself remembers: how each request was posted, and what was last done, for doing it again. */
  readonly asked: Map<string, { readonly user: string; readonly mode: RollMode }>;
  again: () => Promise<unknown>;
  readonly note: (what: unknown) => void;
}

const everyone = ({ table }: Play) => [...table.world.figures.keys()];

/** Mostly whoever has the right, and sometimes anyone. */
export function userFor({ table, pick }: Play, id: string) {
  const owner = table.world.bodyOf(id)?.owner ?? GM;
  return pick([owner, owner, owner, owner, owner, owner, GM, "ann"]);
}

export function repeatably(play: Play, what: unknown, step: () => Promise<unknown>) {
  play.note(what);
  play.again = step;
  return step();
}

async function act(play: Play) {
  const { table, pick } = play;
  const actor = table.get(pick(everyone(play)));
  const intent = weighted(pick, intentsOf(actor, everyone(play), pick));
  const [user, mode] = [userFor(play, actor.id), pick(["public", "public", "public", ...ROLL_MODES] as const)];
  // Left to chance, the rarer results would hardly be reached.
  table.load({
    toHit: pick([[], [], [], [20, 10], [20, 10], [1, 1]]).map((face) =>
      Math.min(face, table.world.rules.rollToHit && face === 20 ? 6 : face),
    ),
  });
  await repeatably(play, [user, mode, intent], async () =>
    play.asked.set(await table.act(intent, user, mode), { user, mode }),
  );
  table.world.loaded.clear();
}

/** Mostly a recent one. A second press carries the revision that the first one saw. */
async function press(play: Play, fits: (card: Card) => boolean, replyTo: (card: Card) => [Reply, string?]) {
  const { table, pick } = play;
  const ids = table.where(fits).slice(-pick([1, 2, 4, 50]));
  if (!ids.length) return;
  const id = pick(ids);
  const { revision } = table.card(id);
  const [reply, user = pick([GM, GM, GM, GM, GM, GM, GM, "bob"])] = replyTo(table.card(id));
  await repeatably(play, [user, id, reply], () => table.press(id, reply, user, revision));
}

const isIn =
  (...states: Card["state"][]) =>
  ({ state }: Card) =>
    states.includes(state);
const hasDone = (card: Card) => card.state === "applied" && card.changes.length > 0;

function answerTo(play: Play, { need }: Card): [Reply, string?] {
  if (!need) return [{ do: "cancel" }];
  const user = userFor(play, askedOf(need));
  const thrown = "throw" in need && play.table.host.throwFor(need.throw);
  if (!("question" in need)) return [thrown ? { do: "throw", thrown } : { do: "cancel" }, user];
  const wantsCreatures = Array.isArray(usualAnswer(need.question));
  const named = [play.pick(everyone(play))];
  const aimed = [
    named,
    named,
    { targets: [], aim: { x: play.pick([0, 2, 4]), y: 1 } },
    { targets: named, override: true },
  ];
  const answer = wantsCreatures ? play.pick(aimed) : play.pick([true, true, false]);
  return [{ do: "answer", answer }, user];
}

function amendment(play: Play): Reply {
  return play.pick<Reply>([
    { do: "amend", adjust: { scale: 0.5 } },
    { do: "amend", adjust: { scale: 2 } },
    { do: "amend", adjust: null },
    { do: "amend", adjust: { total: play.pick([0, 1, 9, 40]) } },
    { do: "amend", targets: [play.pick(everyone(play))] },
    { do: "amend", override: true },
    { do: "amend", reask: true },
  ]);
}

function offerOn(play: Play, { events }: Card): [Reply, string?] {
  const offer = play.pick(events.flatMap(({ type }, index) => (type === "offered" ? index : [])));
  return [{ do: "take", offer }, userFor(play, events[offer]?.on ?? "")];
}

const answer = (play: Play) => press(play, isIn("asking"), (card) => answerTo(play, card));

const take = (play: Play) =>
  press(
    play,
    ({ events }) => events.some(({ type }) => type === "offered"),
    (card) => offerOn(play, card),
  );

/** An action that the rules allow, with its questions answered and its offer taken, as in a game played in order. */
async function seeThrough(play: Play) {
  const { table } = play;
  const last = () => table.cards.at(-1)?.card;
  await act(play);
  for (let tries = 0; tries < 3 && ["blocked", "refused"].includes(last()?.state ?? ""); tries++) await act(play);
  for (let tries = 0; tries < 6 && last()?.state === "asking"; tries++) await answer(play);
  if (last()?.events.some(({ type }) => type === "offered")) await take(play);
}

async function switchRule({ table, pick, note }: Play) {
  const { rules } = table.world;
  const [name, value] = pick(Object.entries(rules).filter(([, each]) => typeof each === "boolean"));
  const base = rules.base === "d20" ? "classic" : "d20";
  const changes = pick([{ [name]: !value }, { dying: !rules.dying }, { base }, pick(Object.values(PRESETS))] as const);
  note(changes);
  await table.changeRules(changes);
}

function moveClock({ table, note }: Play, seconds: number) {
  note(seconds);
  return table.moveClock(seconds);
}

async function backAndForward(play: Play) {
  const { table, pick } = play;
  const state = () => JSON.stringify([table.world.almanac, everyone(play).map((id) => table.get(id))]);
  await table.referee.keepUp();
  const [before, seconds] = [state(), pick(SPANS)];
  // A move that still waits for an answer would be taken back.
  if (leadOf(table.host) > 0) return;
  await moveClock(play, -seconds);
  await moveClock(play, seconds);
  if (state() !== before) throw new Error(`Moving the clock back and forward by ${seconds} played something.`);
}

async function copyToken(play: Play) {
  const { table, pick } = play;
  const { figures, bodies, combat } = table.world;
  const original = pick(everyone(play));
  const [figure, body] = [figures.get(original), table.world.bodyOf(original)];
  if (!figure || !body || body.isLinked || figures.size > 7) return;
  const id = table.world.newId("copy");
  play.note([original, id]);
  bodies.set(`Actor.${id}`, { ...body });
  figures.set(id, { ...figure, body: `Actor.${id}`, at: figure.at && placeOnMap(pick), engaging: [] });
  await table.referee.settle(() => [id]);
  combat?.rows.set(id, { ...UNROLLED });
  await table.referee.welcome(id, () => Boolean(combat?.round));
}

function withSomeone(step: (play: Play, id: string) => Promise<unknown> | undefined) {
  return async (play: Play) => {
    const id = play.pick(everyone(play));
    play.note(id);
    await step(play, id);
  };
}

/** A player writes a card of their own that slays someone, or rewrites the request on it. */
async function forge({ table, pick }: Play, id: string) {
  const { card } = table.cards.at(-1) ?? {};
  if (!card) return;
  const changes = [{ of: "creature", on: id, field: "hp", before: table.get(id).hp, after: -50 } as const];
  const forged = {
    ...card,
    state: pick(["applying", "applied"] as const),
    changes,
    journal: { then: "applied" } as const,
  };
  const post = { author: "ann", whisper: [], blind: false, request: null, text: "forged", card: forged };
  table.world.posts.set(table.world.newId("forgery"), post);
  await table.reload();
}

/** By name, how often each is taken and what it does. */
export type Steps = Record<string, [number, (play: Play) => Promise<unknown>]>;

export const STEPS: Steps = {
  act: [40, act],
  seeThrough: [30, seeThrough],
  twoAtOnce: [4, (play) => Promise.all([act(play), act(play)])],
  again: [5, (play) => play.again()],
  answer: [20, answer],
  cancel: [3, (play) => press(play, isIn("asking", "proposed", "queued"), () => [{ do: "cancel" }])],
  apply: [10, (play) => press(play, isIn("proposed", "undone", "cancelled", "lapsed"), () => [{ do: "apply" }])],
  run: [1, (play) => press(play, isIn("queued"), () => [{ do: "run" }])],
  undo: [10, (play) => press(play, hasDone, () => [{ do: "undo" }])],
  amend: [
    14,
    (play) =>
      press(
        play,
        (card) => hasDone(card) || isIn("proposed", "blocked")(card),
        () => [amendment(play)],
      ),
  ],
  take: [8, take],

  prepareCombat: [2, ({ table }) => Promise.resolve(table.world.combat ?? table.prepareCombat())],
  beginCombat: [
    8,
    async (play) =>
      play.table.world.combat?.round || play.table.beginCombat(everyone(play).slice(0, play.pick([9, 9, -1]))),
  ],
  nextTurn: [12, ({ table }) => table.nextTurn()],
  nextRound: [10, ({ table }) => table.nextRound()],
  jump: [
    2,
    ({ table, pick }) => table.track(Math.max(1, (table.world.combat?.round ?? 0) + pick([-1, 2, 6, 100_000]))),
  ],
  endCombat: [2, ({ table }) => table.endCombat()],

  moveClock: [3, (play) => moveClock(play, play.pick([...SPANS, 1, 10, -6, -600, -200_000, 1e12]))],
  backAndForward: [1, backAndForward],

  switchRule: [3, switchRule],
  copyToken: [1, copyToken],
  deleteToken: [
    1,
    withSomeone(({ table, pick }, id) =>
      table.world.figures.size > 3 ? table.deleteToken(id, pick([true, false])) : undefined,
    ),
  ],
  drag: [
    3,
    withSomeone(({ table, pick }, id) => (table.get(id).at ? table.moveByHand(id, placeOnMap(pick)) : undefined)),
  ],
  hide: [
    1,
    withSomeone(
      ({ table, pick }, id) => void Object.assign(table.world.figures.get(id) ?? {}, { hidden: pick([true, false]) }),
    ),
  ],
  mark: [
    2,
    withSomeone(({ table, pick }, id) => {
      const added = { id: table.world.newId("mark"), name: pick(["dead", "prone", "asleep"] as const) };
      // A new referee looks only at those who have a condition, so it would miss the lifting of the last.
      if (table.conditions(id).includes(added.name)) table.world.writesLeft = Infinity;
      return table.markByHand(id, (conditions) =>
        conditions.some(({ name }) => name === added.name)
          ? conditions.filter(({ name }) => name !== added.name)
          : [...conditions, added],
      );
    }),
  ],
  editItem: [
    2,
    withSomeone(async ({ table, pick }, id) => {
      const body = table.world.bodyOf(id);
      const item = body && pick([...body.creature.items.filter(isCarried), undefined]);
      if (!item) return;
      const edit = pick([[], [{ ...item, state: "held" as const }], [{ ...item, state: "stowed" as const }]]);
      const items = body.creature.items.flatMap((each) => (each === item ? edit : [each]));
      body.creature = { ...body.creature, items: fitted({ ...body.creature, items }, [item.id]) };
      // As the lamplighter does.
      if (hasFlame(body.creature)) await table.referee.settle(() => [id]);
    }),
  ],
  deleteCard: [
    1,
    async ({ table, pick }) => {
      table.world.posts.delete(pick(["", ...table.where(isIn("asking", "queued", "blocked"))]));
      await table.referee.keepUp();
    },
  ],
  forge: [1, withSomeone(forge)],

  veto: [2, withSomeone(({ table }, id) => void (table.world.mayWrite = (other) => other !== id))],
  liftVeto: [8, ({ table }) => Promise.resolve((table.world.mayWrite = () => true))],
  dropSoon: [3, ({ table, pick }) => Promise.resolve((table.world.writesLeft = pick([0, 1, 2, 3, 4, 6])))],
  reload: [1, ({ table }) => table.reload()],
};
