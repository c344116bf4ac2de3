import { documentId } from "../core/document-id.ts";
import { type Participant, participantOfToken } from "../world/participants.ts";

/** Everything temporary has a fixed id, so that a run also clears up after one that was cut short. */
export const BENCH_ID = documentId("self-check");
const MONSTER_ID = documentId("self-check monster");

export const SQUARE = 100;
/** More than the monster has in the sidebar, so that its token shows whether it rolled. */
export const HIT_DICE = 40;

export interface PlacedParticipant extends Participant {
  readonly token: TokenDocument.Implementation;
}

/** A character beside a monster, both hidden, on a scene that nobody views. It has a wall and an open door. */
export interface Bench {
  readonly hero: PlacedParticipant;
  readonly monster: PlacedParticipant;
}

async function stand(scene: Scene.Implementation, actorId: string, column: number): Promise<PlacedParticipant> {
  const source = await game.actors.get(actorId)?.getTokenDocument({ x: column * SQUARE, y: SQUARE, hidden: true });
  const [token] = source ? await scene.createEmbeddedDocuments("Token", [source.toObject()]) : [];
  const participant = participantOfToken(token);
  if (!token || !participant) throw new Error("No token was created.");
  return { ...participant, token };
}

export async function buildBench(name: string): Promise<Bench> {
  const hp = { value: 9, max: 9 };
  const items = [{ name, type: "weapon" as Item.SubType }];
  await Actor.createDocuments(
    [
      { _id: BENCH_ID, name, type: "character" as Actor.SubType, system: { hp }, items },
      { _id: MONSTER_ID, name, type: "monster" as Actor.SubType, system: { hp, hitDice: String(HIT_DICE) } },
    ],
    { keepId: true },
  );
  const [side, wall] = [10 * SQUARE, 5 * SQUARE];
  const scene = await Scene.create(
    {
      _id: BENCH_ID,
      name,
      active: false,
      navigation: false,
      width: side,
      height: side,
      padding: 0,
      grid: { size: SQUARE },
    },
    { keepId: true },
  );
  if (!scene) throw new Error("No scene was created.");
  await scene.createEmbeddedDocuments("Wall", [
    { c: [wall, 0, wall, side] },
    { c: [0, wall, side, wall], door: CONST.WALL_DOOR_TYPES.DOOR, ds: CONST.WALL_DOOR_STATES.OPEN },
  ]);
  return { hero: await stand(scene, BENCH_ID, 1), monster: await stand(scene, MONSTER_ID, 2) };
}

interface Leftover {
  delete(): Promise<unknown>;
}

function leftovers(): Leftover[] {
  const found: (Leftover | undefined)[] = [
    ...game.messages.filter(({ id, flags }) => JSON.stringify([id, flags]).includes(BENCH_ID)),
    game.combats.get(BENCH_ID),
    game.scenes.get(BENCH_ID),
    game.actors.get(BENCH_ID),
    game.actors.get(MONSTER_ID),
  ];
  return found.flatMap((document) => document ?? []);
}

/** Gives the number that it could not delete. One refusal does not stop the rest. */
export async function clearBench(): Promise<number> {
  for (const document of leftovers()) await document.delete().catch(console.error);
  return leftovers().length;
}
