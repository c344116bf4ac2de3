/** A character's wounds as they are today: what the story tells, held against the conditions that it has. */
import { t } from "../../foundry/core/i18n.ts";
import { type Dated, endIn, hasBegun, standingIn, type Story } from "../../referee/story.ts";
import { type Limb, lostLimbs } from "../../rules/mechanics/hands.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { CRITICAL_ROWS } from "../../rules/packets/critical-table/rows.ts";

export interface Wound {
  readonly key: string;
  /** Absent for a limb that no card tells of. */
  readonly entry?: Dated;
  /** One of the shipped table's, if the figure has it. */
  readonly site: string | undefined;
  readonly side: Limb | undefined;
  readonly state: "lost" | "regrown" | "fatal" | "open" | "scar";
}

/** Where each limb parts: whole, and at the joint. */
export const PARTINGS = { armLost: ["shoulder", "arm"], legLost: ["hip", "knee"] } as const;
const LOSSES = ["armLost", "legLost"] as const;

/** A GM's own table may use a shipped place's word. */
function siteNamed(place = ""): string | undefined {
  const word = place.trim().toLowerCase();
  return CRITICAL_ROWS.find((row) => row.place === word || t(`Place.${row.place}`).toLowerCase() === word)?.place;
}

function woundsOfEntry(entry: Dated, { conditions }: Creature, isFatal: boolean): Wound[] {
  const { key, began = [], limb: side } = entry;
  const site = siteNamed(entry.place);
  const losses = began.flatMap(({ id, name }): Wound | [] => {
    const loss = LOSSES.find((each) => each === name);
    if (!loss) return [];
    const [whole, joint] = PARTINGS[loss];
    const lost = conditions.find((condition) => condition.id === id);
    const state = lost ? "lost" : "regrown";
    return { key: `${key} ${id}`, entry, site: site === whole ? whole : joint, side: lost?.limb ?? side, state };
  });
  const isOpen = conditions.some(({ id }) => hasBegun(entry, id));
  return losses.length ? losses : [{ key, entry, site, side, state: isFatal ? "fatal" : isOpen ? "open" : "scar" }];
}

/** Oldest first, and before those the limbs that were lost with no story. */
export function woundsOf(story: Story, creature: Creature): Wound[] {
  const death = creature.conditions.find(({ name }) => name === "dead");
  const blow = death && endIn(story, death.id).blow;
  const told = standingIn(story)
    .filter(({ kind }) => kind === "wound")
    .flatMap((entry) => woundsOfEntry(entry, creature, entry.card === blow?.card));
  const untold = LOSSES.flatMap((loss) => {
    const sites: readonly (string | undefined)[] = PARTINGS[loss];
    const isTold = (side: Limb): boolean =>
      told.some((wound) => wound.state === "lost" && wound.side === side && sites.includes(wound.site));
    return lostLimbs(creature, loss)
      .filter((side) => !isTold(side))
      .map((side): Wound => ({ key: `${loss} ${side}`, site: PARTINGS[loss][1], side, state: "lost" }));
  });
  return [...untold, ...told];
}
