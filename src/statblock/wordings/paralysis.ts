import type { Format } from "../model/types.ts";
import { attacksNamed, BASIC_GAMES, type Family, phrase } from "./family.ts";
import { onHit, saveOf } from "./shapes.ts";

/** The rules' nature `ghouls` is theirs: it comes with every natural blow, and spares elves and the huge. */
const GHOULS = /\b[gt]houls?\b/i;
const OF_GHOULS: Partial<Record<Format, string>> = { basicFantasy: "2d8 turns", swordsWizardry: "3d6 turns" };
const ELVES = String.raw`\(?(?:except|but not|not) (?:for )?elves\)?|(?:does not (?:work on|affect)|has no effect on) elves|elves (?:are )?(?:immune|unaffected|not affected)`;

export const PARALYSIS: Family = {
  name: "paralysis",
  about: /paraly/,
  unplayed: [
    phrase`^paraly[sz]ed victims (?:will be|are) (?:devoured|eaten).{0,60}`,
    phrase`after paraly[a-z]+ [a-z ,]{1,60} others?(?: [a-z]+)?`,
  ],
  phrases: [
    phrase`(?:unable to|cannot) move(?: or act)?|frozen(?: in place)?|rigid|helpless`,
    phrase`(?<elves>)(?:${ELVES}|elves and(?= creatures larger))`,
  ],
  words:
    "paralysis paralyse paralyze paralyses paralyzes paralysed paralyzed paralysing paralyzing paralytic paralyzation lasts lasting effect",
  make(facts, setting) {
    const printed = facts.dice("lasts");
    const isGhoul = GHOULS.test(setting.name);
    const isUsual = !printed && BASIC_GAMES.includes(setting.format);
    const lasts = printed ?? facts.assume(isUsual ? "2d4 turns" : isGhoul ? OF_GHOULS[setting.format] : undefined);
    const save = saveOf(facts, setting, "paralysis", true);
    if (!lasts || !save) return null;
    const sparesElves = facts.has("elves") || (isGhoul && setting.format !== "dolmenwood" && facts.assume(true));
    const ability = {
      ...(isUsual && isGhoul && { maxSize: "large" as const }),
      ...onHit(facts),
      ...(sparesElves && { nature: "ghouls" as const }),
      ...save,
      effects: [{ type: "condition" as const, condition: "paralyzed", lasts }],
    };
    const natural = attacksNamed(setting, /^$|claw|bite|talon/);
    return { ability, ...(isGhoul && natural.length > 0 && { attacks: natural }) };
  },
};
