/** Keeps the rules up with the world's clock, whoever moves it. */
import { SECONDS_PER_DAY, SECONDS_PER_ROUND } from "../engine/durations.ts";
import type { Almanac } from "../rules/model/almanac.ts";
import { clocksOf } from "../rules/time/aftermath.ts";
import { MOST_SECONDS } from "../rules/time/declarations.ts";
import { mayYetLive } from "../rules/time/perils.ts";
import { untakenOffers } from "./card.ts";
import type { Desk } from "./desk.ts";
import type { CombatState, Host } from "./host.ts";
import { OpenCard } from "./open-card.ts";
import { answer } from "./replies.ts";
import { isFightUnderWay, ROUNDS_OWN_SECONDS } from "./time-fights.ts";
import { almanacIn, leadOf } from "./time-record.ts";
import { clockStoppedBy } from "./time-view.ts";
import { upkeep } from "./turns.ts";

function fightsIn(host: Host): CombatState[] {
  return host.combatIds().flatMap((id) => {
    const combat = host.combat(id);
    return combat?.started ? combat : [];
  });
}

/** The GM hears once that nothing will run for as long as the clock has to catch up. */
function mindTheLag(desk: Desk, lead: number): void {
  const isFarBehind = lead < -SECONDS_PER_DAY;
  if (isFarBehind && !desk.isToldOfLag) desk.host.notify({ about: "clockBehind" });
  desk.isToldOfLag = isFarBehind;
}

async function follow(desk: Desk): Promise<void> {
  const { host } = desk;
  const [almanac, lead] = [almanacIn(host), leadOf(host)];
  if (Math.abs(lead) > MOST_SECONDS) {
    await host.saveAlmanac({ ...almanac, offset: almanac.offset + lead });
    host.notify({ about: "dateSet" });
    return;
  }
  mindTheLag(desk, lead);
  if (lead < SECONDS_PER_ROUND || clockStoppedBy(desk)) return;
  const fights = fightsIn(host);
  // The rounds that a tracker is ahead by have moved the clock, and are the tracker's to play.
  if (fights.some(({ tracker, progress }) => tracker.round > (progress?.round ?? 0))) return;
  // So has a combat that has been ended, though the referee has yet to hear of it.
  if (desk.closing.size || (fights.length && lead < ROUNDS_OWN_SECONDS)) return;
  await upkeep(desk, { do: "passTime", seconds: lead, cause: "clock" });
}

/** Ending a combat sets off no clock, so its turn waits for those that would run out in it, and for any other fight. */
function isHeldUp(desk: Desk, { now, owed }: Almanac): boolean {
  const { host } = desk;
  const rounds = ((owed?.until ?? now) - now) / SECONDS_PER_ROUND;
  const fought = (owed?.who ?? []).flatMap((id) => host.creature(id) ?? []);
  return (
    fought.some(mayYetLive) ||
    fought.flatMap(clocksOf).some(({ turnsLeft = 0, each }) => each ?? turnsLeft <= rounds) ||
    isFightUnderWay(host) ||
    desk.inHand().some(({ card }) => card.state === "asking" || card.state === "queued")
  );
}

async function finishTheTurn(desk: Desk): Promise<void> {
  const almanac = almanacIn(desk.host);
  const { now, owed } = almanac;
  if (owed && owed.until <= now) await desk.host.saveAlmanac({ ...almanac, owed: null });
  else if (owed && !isHeldUp(desk, almanac))
    await upkeep(desk, { do: "passTime", seconds: owed.until - now, cause: "fight" });
}

/** Time that was paused short of a person's die goes on to ask for it. */
async function resume(desk: Desk): Promise<void> {
  for (const { id, card } of desk.inHand()) {
    if (card.intent.do !== "passTime" || card.intent.pauseAt !== card.time?.after.now) continue;
    const offer = untakenOffers(card).find(({ intent }) => intent.do === "passTime");
    const open = offer && OpenCard.at(desk, id);
    if (open) await answer(open, { do: "take", offer: card.events.indexOf(offer) }, desk.host.cup());
  }
}

export async function keepTime(desk: Desk): Promise<void> {
  await resume(desk);
  await follow(desk);
  await finishTheTurn(desk);
}
