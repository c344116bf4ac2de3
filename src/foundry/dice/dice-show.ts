import type { Participant } from "../world/participants.ts";

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User.Implementation,
    synchronize: boolean,
    whisper: readonly string[] | null,
    blind: boolean,
    messageId: null,
    speaker: ChatMessage.SpeakerData,
  ): Promise<unknown>;
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

/** A roll, and the creature that it was thrown for. A trap's has none. */
export interface ShownRoll {
  readonly roll: Roll;
  readonly participant: Participant | null;
  /** The users who see it land; null for everyone. */
  readonly whisper: readonly string[] | null;
}

const LONGEST_3D_WAIT_MS = 5000;

/** Whose colours a creature's dice have. */
function playerOf(participant: Participant | null): User.Implementation {
  if (!participant) return game.user;
  const { actor } = participant;
  const owners = game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  return owners.find((user) => user.character === actor) ?? owners[0] ?? game.user;
}

/** The module needs it to keep a monster's dice from the players, where the GM has asked for that. */
function speakerOf(participant: Participant | null): ChatMessage.SpeakerData {
  // Left to itself, Foundry would name whichever token is selected.
  if (!participant) return { scene: null, actor: null, token: null, alias: game.user.name };
  const { actor, token } = participant;
  return ChatMessage.getSpeaker(token ? { token } : { actor });
}

/** The module lands no dice in a hidden tab, so there the wait is over at once. */
async function whileWatched(landing: Promise<unknown>, ms: number): Promise<void> {
  const { promise: over, resolve } = Promise.withResolvers<unknown>();
  const timer = setTimeout(resolve, ms);
  document.addEventListener("visibilitychange", resolve);
  if (document.hidden) resolve(null);
  try {
    await Promise.race([landing, over]);
  } finally {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", resolve);
  }
}

/** Holds one action back until its 3D dice have landed, but never longer than five seconds in all. */
export class DiceShow {
  readonly #deadline = Date.now() + LONGEST_3D_WAIT_MS;
  readonly #module = (game as { dice3d?: DiceSoNice }).dice3d;
  #landed: Promise<unknown> = Promise.resolve();

  /** The module shows a new message's rolls by itself. */
  constructor(message?: ChatMessage.Implementation) {
    const { id } = message ?? {};
    if (id && message?.rolls.length) this.#landed = this.#watch((module) => module.waitFor3DAnimationByMessageID?.(id));
  }

  async #watch(start: (module: DiceSoNice) => Promise<unknown> | undefined): Promise<void> {
    if (!this.#module) return;
    try {
      await whileWatched(Promise.resolve(start(this.#module)), this.#deadline - Date.now());
    } catch (error) {
      console.warn("The 3D dice failed, so the result comes without them.", error);
    }
  }

  /** Says whether there was anything to wait for, in which case the world may have moved on. */
  async show(rolls: readonly ShownRoll[]): Promise<boolean> {
    await this.#landed;
    if (!this.#module || !rolls.length) return false;
    await this.#watch((module) =>
      Promise.all(
        rolls.map(({ roll, participant, whisper }) =>
          module.showForRoll(roll, playerOf(participant), true, whisper, false, null, speakerOf(participant)),
        ),
      ),
    );
    return true;
  }
}
