import { inBackground, t, warn } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { isCharacter, sheetOf } from "../../foundry/data/sheets.ts";
import { removeActor } from "../../foundry/edits/new-character.ts";
import { lendTo, storeRoster } from "../../foundry/edits/roster.ts";
import { employerOf, retainersOf } from "../../foundry/world/party.ts";
import { MOST_WAGE } from "../../rules/deals/party.ts";
import { mostRetainers } from "../../rules/sheets/retainers.ts";
import { named } from "../../text/units.ts";
import { raiseDeal } from "../commands/deal.ts";
import type { DialogOption } from "../contexts/dialog.ts";
import { agrees, ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { signed } from "../format/numbers.ts";
import { noteOf } from "../sheets/views/rows.ts";
import { type Member, membersKnown } from "./members.ts";

const MAKER = new Lazy(() => import("../town/new-character.ts"));

const USUAL_WAGE = 10;
const SHARES = { none: 0, half: 0.5, full: 1 };
const OFFERS = { generous: 2, good: 1, fair: 0, poor: -1, mean: -2 };

const isAlive = (actor: Actor.Implementation): boolean => !actor.statuses.has("dead");

function employerOption({ actor, creature }: Member): DialogOption {
  const count = retainersOf(actor.uuid).filter(isAlive).length;
  const most = mostRetainers(sheetOf(actor).system.abilities.cha);
  const illWill = creature.affairs?.illWill;
  const label = noteOf(
    t("Party.hire.hasHired", { name: actor.name, count, most }),
    illWill && t("Party.hire.illWill", { penalty: signed(-illWill) }),
  );
  return { value: actor.uuid, label };
}

/** Characters who serve nobody, lead nobody and are no player's own. */
function candidates(employers: readonly Member[]): Actor.Implementation[] {
  const isFree = (actor: Actor.Implementation): boolean =>
    !employerOf(actor) && !retainersOf(actor.uuid).length && !game.users.some(({ character }) => character === actor);
  const isAdventurer = (actor: Actor.Implementation): boolean =>
    actor.hasPlayerOwner && employers.some((member) => member.actor === actor);
  return game.actors
    .filter((actor) => isCharacter(actor) && isAlive(actor) && isFree(actor) && !isAdventurer(actor))
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

function hiringFields(employers: readonly Member[], known: readonly Actor.Implementation[]): DialogField[] {
  const others = known.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const shares = (["none", "half", "full"] as const).map((share) => ({
    value: String(SHARES[share]),
    label: t(`Party.hire.shares.${share}`),
    chosen: share === "half",
  }));
  const offers = (["generous", "good", "fair", "poor", "mean"] as const).map((offer) => ({
    value: String(OFFERS[offer]),
    label: t(`Party.hire.offers.${offer}`),
    chosen: offer === "fair",
  }));
  const gold = { whole: false, min: 0, max: MOST_WAGE, units: named("gp gold") };
  return [
    { name: "by", label: t("Party.hire.employer"), one: employers.map(employerOption) },
    { name: "target", label: t("Party.hire.who"), one: [{ value: "", label: t("Party.hire.newcomer") }, ...others] },
    { name: "wage", label: t("Party.hire.wage"), number: USUAL_WAGE, accepts: gold },
    { name: "share", label: t("Party.hire.share"), one: shares },
    { name: "modifier", label: t("Party.hire.offer"), one: offers },
    { name: "shared", label: t("Party.hire.shared"), tick: true },
  ];
}

function newcomer(): Promise<Actor.Implementation | null> {
  return MAKER.use(({ makeRandomCharacter }) => makeRandomCharacter({ retainer: true }));
}

/** The GM may want to try a better offer, so one who was made for the occasion is not deleted unasked. */
async function sendAway(stranger: Actor.Implementation): Promise<void> {
  const isUnwanted = await agrees("WPG.Title.hire", t("Party.hire.sendAway", { name: stranger.name }));
  if (isUnwanted && !employerOf(stranger)) await removeActor(stranger);
}

/** A player may be asked to throw the dice. It never resolves for a card that is cancelled. */
function applied(message: ChatMessage.Implementation | null): Promise<void> {
  return new Promise((resolve) => {
    const listener = Hooks.on("whatPriceGlory.action", (report) => {
      if (report.message?.id !== message?.id) return;
      Hooks.off("whatPriceGlory.action", listener);
      resolve();
    });
  });
}

export async function hireFor(party: Actor.Implementation): Promise<void> {
  const employers = membersKnown(party).filter(({ burden, employer, isDead }) => burden && !employer && !isDead);
  if (!employers.length) {
    warn(t("Party.hire.nobody"));
    return;
  }
  const known = candidates(employers);
  const answers = await ask({
    title: "Title.hire",
    fields: hiringFields(employers, known),
    buttons: [button("roll", "Party.hire.roll"), button("agreed", "Party.hire.agreed")],
    onRender: (dialog) => {
      dialog.classList.add("wpg-hiring");
    },
  });
  const employer = employers.find(({ actor }) => actor.uuid === answers?.text("by"))?.actor;
  const retainer = answers && (known.find(({ uuid }) => uuid === answers.text("target")) ?? (await newcomer()));
  if (!employer || !retainer) return;
  const sent = await raiseDeal({
    do: "hire",
    by: employer.uuid,
    target: retainer.uuid,
    wage: answers.number("wage"),
    share: Number(answers.text("share")),
    ...(answers.button === "agreed" ? { agreed: true } : { modifier: Number(answers.text("modifier")) }),
  });
  const conclude = async (): Promise<void> => {
    if (employerOf(retainer) === employer) {
      await storeRoster(party);
      if (answers.tick("shared")) await lendTo(employer, retainer);
    } else if (!known.includes(retainer)) await sendAway(retainer);
  };
  const report = await sent?.settled;
  if (!report || report.state === "applied") await conclude();
  else if (report.state === "asking") inBackground(applied(report.message).then(conclude));
}
