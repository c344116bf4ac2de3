import type { Id } from "../engine/values.ts";
import type { IntentOf } from "../rules/model/intent.ts";
import { adjudicate } from "./adjudicate.ts";
import { type Names, newCard } from "./card.ts";
import { Desk } from "./desk.ts";
import type { CombatState, Cup, Host, Message } from "./host.ts";
import { reviewCards } from "./lapses.ts";
import { OpenCard } from "./open-card.ts";
import { combatsGoingOn } from "./order.ts";
import { Queue } from "./queue.ts";
import { answer } from "./replies.ts";
import type { ActRequest, ReplyRequest } from "./request.ts";
import { mayReply } from "./consent.ts";
import { mayIntend } from "./rights.ts";
import { closeFight } from "./time-fights.ts";
import { almanacIn } from "./time-record.ts";
import { keepTime } from "./timekeeping.ts";
import { catchUp, endLastRound, leap, startTurnFor, upkeep } from "./turns.ts";
import { readersOf } from "./whisper.ts";

/** Everything that a host tells the referee. Each call joins the one queue, and is dropped if it is not on duty. */
export class Referee {
  #desk: Desk;
  readonly queue: Queue;

  constructor(private readonly host: Host) {
    this.#desk = new Desk(host);
    this.queue = new Queue(host);
  }

  /** Whatever the job has made due is seen to before the next. */
  #inTurn(job: () => Promise<void>): Promise<void> {
    return this.queue.add(async () => {
      if (!this.host.isOnDuty()) return;
      await this.queue.guarded(job);
      await this.#keepUp();
    });
  }

  async #keepUp(): Promise<void> {
    const desk = this.#desk;
    if (desk.unsettled.size) await this.queue.guarded(() => this.#settle([...desk.unsettled]));
    desk.unsettled.clear();
    await this.queue.guarded(() => reviewCards(desk, "asking"));
    for (const id of this.host.combatIds()) await this.queue.guarded(() => catchUp(desk, id));
    for (const [id, card] of desk.lostClosings)
      if (desk.lostClosings.delete(id)) await this.queue.guarded(() => desk.store(id, card, false));
    await this.queue.guarded(() => reviewCards(desk, "queued"));
    await this.queue.guarded(() => keepTime(desk));
    await this.queue.guarded(() => reviewCards(desk, "applied"));
  }

  async #settle(who: readonly Id[]): Promise<void> {
    if (who.length) await upkeep(this.#desk, { do: "settle", who, combats: combatsGoingOn(this.#desk) });
  }

  async #settleEveryone(): Promise<void> {
    for (const who of this.host.afflicted()) await this.#settle(who);
  }

  async #hearAction(id: string, message: Message, request: ActRequest, cup: Cup): Promise<void> {
    const { intent, waypoints } = request;
    const author = this.host.users().find((user) => user.id === message.author);
    // Nobody throws another creature's dice.
    const throws = request.throws.filter(({ by }) => "by" in intent && by === intent.by);
    const player = author?.isGM ? undefined : message.author;
    const card = newCard({ intent, throws, waypoints, player, readers: readersOf(message, message.author) });
    const open = new OpenCard(this.#desk, id, card);
    if (!author || !mayIntend(this.host, author, intent)) return open.store({ state: "refused" });
    await startTurnFor(this.#desk, intent);
    await adjudicate(open, cup);
  }

  async #hearReply(userId: string, { card: id, revision, reply }: ReplyRequest, cup: Cup): Promise<void> {
    const user = this.host.users().find((other) => other.id === userId);
    const open = OpenCard.at(this.#desk, id);
    const message = this.host.message(id);
    if (!user || !message) return;
    if (open) {
      open.followActors();
      if (open.card.revision === revision && mayReply(this.host, user, open.card, reply))
        await answer(open, reply, cup);
    } else if (user.isGM && reply.do === "run" && message.request?.kind === "act" && !message.isAnswered)
      await this.#hearAction(id, message, message.request, cup);
  }

  async #hear(id: string, cup: Cup): Promise<void> {
    const message = this.host.message(id);
    if (!message?.request || message.isAnswered) return;
    if (message.request.kind === "act") return this.#hearAction(id, message, message.request, cup);
    await this.#hearReply(message.author, message.request, cup);
    await this.host.remove(id);
  }

  /** A message with a request has been posted. Its author can edit it while it waits, which voids it. */
  hear(id: string): Promise<void> {
    const asked = (): string => JSON.stringify(this.host.message(id)?.request);
    const [posted, cup] = [asked(), this.host.cup(id)];
    return this.#inTurn(async () => (asked() === posted ? this.#hear(id, cup) : undefined));
  }

  /** A reply from the referee's own user, which needs no message. */
  press(user: string, request: ReplyRequest): Promise<void> {
    return this.#inTurn(() => this.#hearReply(user, request, this.host.cup()));
  }

  /** Finishes what the last referee left half done, before anything new. It is run in the queue, by whoever claims duty. */
  async takeOver(): Promise<void> {
    const desk = (this.#desk = new Desk(this.host));
    const ids = this.host.unfinished();
    if (!this.host.almanac()) await this.queue.guarded(() => this.host.saveAlmanac(almanacIn(this.host)));
    for (const open of ids.flatMap((id) => OpenCard.at(desk, id) ?? [])) {
      desk.watch(open.id, open.card);
      await this.queue.guarded(() => open.finish());
    }
    // The last referee may have left before it heard of an edit, a change of rules or a combat's end.
    await this.queue.guarded(() => this.#settleEveryone());
    await this.#keepUp();
    for (const id of ids) {
      const { request, isUnedited, isAnswered } = this.host.message(id) ?? {};
      // An action asked while no GM was there waits for the GM's word.
      if (!request || !isUnedited || isAnswered || (request.kind === "act" && !request.attended)) continue;
      await this.queue.guarded(() => this.#hear(id, this.host.cup()));
      await this.#keepUp();
    }
  }

  /** A tracker or the world's clock has moved, or something else has changed on which a question or an offer may rest. */
  keepUp(): Promise<void> {
    return this.#inTurn(() => Promise.resolve());
  }

  leap(combat: string, to: number, play: boolean): Promise<void> {
    return this.#inTurn(() => leap(this.#desk, combat, to, play));
  }

  /** A move, a deletion or a condition from outside the rules may have ended an engagement, a hold or a spell. */
  settle(who: () => readonly Id[]): Promise<void> {
    return this.#inTurn(() => this.#settle(who()));
  }

  /** Settles what the old rules left. */
  rulesChanged(): Promise<void> {
    return this.#inTurn(() => this.#settleEveryone());
  }

  /** A latecomer rolls its initiative, if `isDue` still says so when its turn comes. */
  welcome(id: Id, isDue: () => boolean): Promise<void> {
    return this.#inTurn(async () => (isDue() ? upkeep(this.#desk, { do: "initiative", who: [id] }) : undefined));
  }

  /** `combat` is as it last stood. */
  combatEnded(combat: CombatState, intent: IntentOf<"endCombat">, cast: Names["cast"]): Promise<void> {
    const madeAt = { combat: combat.id, round: 0, combatants: [], begun: [] };
    const { closing } = this.#desk;
    closing.add(combat.id);
    return this.#inTurn(async () => {
      closing.delete(combat.id);
      await endLastRound(this.#desk, combat);
      const until = await closeFight(this.host, combat, intent.who);
      await upkeep(this.#desk, { ...intent, ...(until !== undefined && { until }) }, `${combat.id} ends`, {
        cast,
        madeAt,
      });
    });
  }

  /** A relieved referee's write has landed late, on these facts or cards. */
  overwritten(keys: readonly string[]): Promise<void> {
    return this.#inTurn(() => this.#desk.restore(keys));
  }
}
