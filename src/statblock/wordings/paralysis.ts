import { attacksNamed, BASIC_GAMES, type Family, phrase } from "./family.ts";
import { onHit, saveOf } from "./shapes.ts";

/** The rules' nature `ghouls` is theirs: it comes with every natural blow, and spares elves and the huge. */
const GHOULS = /\b[gt]houls?\b/i;
const ELVES = String.raw`\(?(?:except|but not|not) (?:for )?elves\)?|elves (?:are )?(?:immune|unaffected|not affected)`;

export const PARALYSIS: Family = {
  name: "paralysis",
  about: /paraly/,
  unplayed: [
    phrase`^paraly[sz]ed victims (?:will be|are) (?:devoured|eaten).{0,60}`,
    phrase`after paraly[a-z]+ [a-z ,]{1,60} others?(?: [a-z]+)?`,
  ],
  phrases: [phrase`(?<elves>)(?:${ELVES}|elves and(?= creatures larger))`],
  words:
    "paralysis paralyse paralyze paralyses paralyzes paralysed paralyzed paralysing paralyzing paralytic paralyzation lasts lasting effect",
  make(facts, setting) {
    const printed = facts.dice("lasts");
    const isUsual = !printed && BASIC_GAMES.includes(setting.format);
    const lasts = isUsual ? facts.assume("2d4 turns") : printed;
    const save = saveOf(facts, setting, "paralysis", true);
    if (!lasts || !save) return null;
    const isGhoul = GHOULS.test(setting.name);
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
