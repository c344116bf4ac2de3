/** The lights, spells and wounds that this user may know of. */
import { ruleOf } from "../../engine/conditions.ts";
import { t } from "../../foundry/core/i18n.ts";
import { conditionIcon, conditionsOf } from "../../foundry/data/conditions.ts";
import { explorers } from "../../foundry/world/explorers.ts";
import { type BurningLight, lightsOfBearer, mayBeAlight } from "../../foundry/world/lights.ts";
import { actingParticipant, participantsOn } from "../../foundry/world/participants.ts";
import { sceneExplored } from "../../foundry/world/wandering.ts";
import type { Knowledge } from "../../referee/knowledge.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import type { RunningList, RunningRow } from "../contexts/dungeon.ts";
import { conditionText } from "../format/conditions.ts";
import { clockText, secondsText } from "../format/numbers.ts";
import { knownAs } from "../party/members.ts";
import { noteOf } from "../sheets/views/rows.ts";

interface Watched {
  readonly actor: Actor.Implementation;
  readonly known: Knowledge;
}

/** The party, and whoever else on the scene is this user's. */
function watched(): Watched[] {
  const own = participantsOn(sceneExplored()).flatMap(({ actor }) => (actor.isOwner ? actor : []));
  return [...new Set([...explorers(), ...own])]
    .filter((actor) => actor.statuses.size || mayBeAlight(actor))
    .map((actor) => ({ actor, known: knownAs(actor) }))
    .filter(({ known }) => known.presence);
}

function nameOf({ actor, known }: Watched): string {
  return actor.token && !known.isAlias ? actor.token.name : known.name;
}

function lightRow(
  one: Watched,
  { bearer, id, img, name, secondsLeft, isGuttering, isDropped }: BurningLight,
): RunningRow {
  const left = secondsLeft === null ? t("Turn.steady") : secondsText(secondsLeft);
  return {
    key: `${bearer.id} ${id}`,
    img,
    name,
    whose: noteOf(nameOf(one), isDropped && t("Turn.dropped"), isGuttering && t("Turn.guttering")),
    left: one.known.numbers ? left : "",
    tone: isGuttering ? "warning" : "plain",
    adjust: game.user.isGM && secondsLeft !== null ? t("Turn.adjust", { light: name, name: nameOf(one) }) : "",
  };
}

function conditionRows(one: Watched): RunningRow[] {
  const { actor, known } = one;
  return (actor.statuses.has("dead") ? [] : conditionsOf(actor)).flatMap((condition) => {
    const { id, name } = condition;
    const [left, { grave }] = [clockText(condition), ruleOf(RULEBOOK, name)];
    const isHardship = name === "weary" || name === "hungry";
    if (name === "shining" || !(left || grave || isHardship)) return [];
    return {
      key: `${actor.uuid} ${id}`,
      img: conditionIcon(name),
      name: conditionText(condition),
      whose: nameOf(one),
      left: known.numbers ? left : "",
      tone: grave ? "bad" : "plain",
      adjust: "",
    };
  });
}

export function runningLists(): RunningList[] {
  const all = watched();
  const lights = all.flatMap((one) =>
    lightsOfBearer(actingParticipant(one.actor)).map((light) => lightRow(one, light)),
  );
  const running = all.flatMap(conditionRows).sort((a, b) => Number(b.tone === "bad") - Number(a.tone === "bad"));
  return [
    { key: "lights", title: t("Turn.lights"), rows: lights, empty: t("Turn.dark") },
    ...(running.length ? [{ key: "running", title: t("Turn.running"), rows: running, empty: "" }] : []),
  ];
}
