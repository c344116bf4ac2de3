import { t } from "../../foundry/core/i18n.ts";
import { storyOf } from "../../foundry/data/story.ts";
import { fateOf } from "../../foundry/world/roll-of-the-fallen.ts";
import { type Dated, endIn, hasBegun, standingIn, type Story, tallyOf } from "../../referee/story.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { unnumbered } from "../../text/token-number.ts";
import type { StoryView, TaleView } from "../contexts/story.ts";
import { placeText } from "../format/critical-row.ts";
import { stoneOf } from "./fallen-view.ts";
import { letterOf, plateOf } from "./plate.ts";
import { dealerText, endText, narrationText, tallyText, whenText } from "./words.ts";
import { type Wound, woundsOf } from "./wounds.ts";

const GATE = ["M3 2.5 2.5 18", "M8 2 8.3 18.5", "M13.2 2.5 12.8 18", "M18 2 18.4 18", "M0 15.5 21.5 5"];
const MOST_STROKES = 100;
const ICONS = { wound: "bandage", fall: "bandage", death: "skull", raising: "sun", victory: "khanda" };

function titleOf({ kind, place, other }: Dated): string {
  if (kind === "victory") return other ?? t("Story.someFoe");
  return kind === "wound" && place ? placeText({ place }) : t(`Story.kind.${kind}`);
}

function dealtText(entry: Dated): string {
  const { kind, means } = entry;
  if (kind === "victory") return means ?? "";
  return entry.other ? t(kind === "raising" ? "Story.raisedBy" : "Story.dealtBy", { by: dealerText(entry) }) : "";
}

function taleOf(actor: string, entry: Dated, press: "strike" | "restore" = "strike"): TaleView {
  const { key, kind } = entry;
  const title = titleOf(entry);
  const icon = press === "strike" ? "eraser" : "rotate-left";
  return {
    key,
    letter: "",
    icon: ICONS[kind],
    title,
    state: "",
    tone: kind === "raising" ? "good" : "plain",
    narration: narrationText(entry),
    dealt: dealtText(entry),
    when: whenText(entry),
    button: game.user.isGM && { press, actor, key, icon, label: t(`Story.${press}`, { what: title }) },
  };
}

function woundTale(actor: string, wound: Wound, all: readonly Wound[]): TaleView {
  const { key, entry, site = "", side, state } = wound;
  const isOfALimb = state === "lost" || state === "regrown";
  const untold = { icon: "", narration: "", dealt: t("Story.untold"), when: "", button: false } as const;
  return {
    ...(entry ? taleOf(actor, entry) : untold),
    key,
    letter: letterOf(wound, all),
    title: entry && !isOfALimb ? titleOf(entry) : t(`Story.limb.${site}`, { side: t(`Story.side.${side ?? "off"}`) }),
    state: t(`Story.state.${state}`),
    tone: state === "scar" ? "plain" : state === "regrown" ? "good" : "bad",
  };
}

/** A death is told here once it has been raised from. One that was only taken back is no part of the story. */
function livesOf(actor: string, story: Story, { conditions }: Creature): (readonly [Dated, TaleView])[] {
  const entries = standingIn(story);
  const raisings = entries.filter(
    ({ kind, after }) => kind === "raising" && !conditions.some(({ id }) => id === after),
  );
  return raisings.flatMap((raising) => {
    const end = endIn(story, raising.after ?? "");
    const death = entries.filter((entry) => entry.kind === "death" && hasBegun(entry, raising.after));
    return [
      ...death.map((entry) => [entry, { ...taleOf(actor, entry), narration: "", dealt: endText(end) }] as const),
      [raising, taleOf(actor, raising)] as const,
    ];
  });
}

/** "Orc × 3, Ogre": the most often beaten first, with their tokens' numbers left off. */
function foesText(victories: readonly Dated[]): string {
  const counts = new Map<string, number>();
  for (const name of victories.flatMap(({ other }) => other ?? []).map(unnumbered))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => (count > 1 ? t("Story.times", { name, count }) : name))
    .join(", ");
}

function tallyView(actor: string, story: Story): StoryView["tally"] {
  const count = tallyOf(story);
  const strokes = Math.min(count, MOST_STROKES);
  const victories = standingIn(story).filter(({ kind }) => kind === "victory");
  return {
    text: tallyText(count),
    gates: Array.from({ length: Math.ceil(strokes / GATE.length) }, (_, nth) =>
      GATE.slice(0, strokes - nth * GATE.length).join(""),
    ),
    foes: foesText(victories),
    victories: victories.toReversed().map((entry) => taleOf(actor, entry)),
  };
}

export function storyView(actor: Actor.Implementation, creature: Creature): StoryView {
  const { uuid, name } = actor;
  const [story, fate] = [storyOf(actor), fateOf(actor)];
  const wounds = woundsOf(story, creature);
  const placeOf = (entry: Dated | undefined): number => (entry ? story.entries.indexOf(entry) : -1);
  const tales = [
    ...wounds.map((wound) => [wound.entry, woundTale(uuid, wound, wounds)] as const),
    ...livesOf(uuid, story, creature),
  ]
    .sort(([a], [b]) => placeOf(a) - placeOf(b))
    .map(([, tale]) => tale);
  const drawn = plateOf(wounds, creature);
  const worn = (["arm", "leg"] as const).filter((limb) => drawn.sides.some((side) => side[limb].isFalse));
  const count = (story.older["scars"]?.count ?? 0) + (story.older["limbs"]?.count ?? 0);
  return {
    stone: typeof fate !== "string" && stoneOf(fate),
    plate: {
      ...drawn,
      id: `wpg-plate-${uuid.replace(/\W/g, "-")}`,
      caption: name,
      description: [
        t(wounds.length ? "Story.figure.marked" : "Story.figure.whole", { name }),
        ...worn.map((limb) => t(`Story.figure.${limb}`)),
      ].join(" "),
    },
    tales,
    older: count ? t("Story.older", { count }) : "",
    tally: tallyView(uuid, story),
    struck: story.entries
      .filter(({ key }) => game.user.isGM && story.struck.includes(key))
      .map((entry) => taleOf(uuid, entry, "restore")),
  };
}
