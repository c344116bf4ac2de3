import { attacksNamed, type Family, given, phrase } from "./family.ts";
import { harmOf, limitsOf } from "./shapes.ts";

export const SWALLOW: Family = {
  name: "swallow",
  about: /swallow/,
  unplayed: [
    phrase`may attack with a dagger at -4 to hit`,
    phrase`^(?:body (?:is )?digested|drown).{1,60}`,
    phrase`inside belly has ac \d(?: \[\d\d\])?`,
  ],
  phrases: [
    phrase`(?:if )?(?:(?:attack |to hit )?roll (?:of|is) )?(?<margin>\d) or more (?:than|over|above) (?:the )?(?:target )?(?:number |roll )?(?:required|needed)`,
    phrase`(?:hits? )?by (?<margin>\d)(?: or more|\+)`,
    phrase`(?:if )?(?:(?:natural )?(?:attack )?roll (?:of|is)|natural|on(?: an?)?) (?:a )?(?:natural )?(?<natural>1\d(?= or | ?-|\+)|20)(?: or (?:more|higher|better)|(?<=19) or 20| ?- ?20|\+)?(?: attack roll)?`,
    phrase`may attack with sharp weapons at -4 to hit`,
    phrase`until (?:[a-z]{1,12} ){1,3}(?:dies|is killed)`,
    phrase`(?<each>)per round`,
    phrase`a (?<size>small) victim`,
  ],
  words:
    "swallow swallows swallowed swallowing whole inside belly stomach indicates means damage thereafter afterward afterwards",
  make(facts, setting) {
    const when = given({ natural: facts.number("natural"), margin: facts.number("margin") });
    const each = harmOf(facts);
    if (!each || !facts.has("each") || !Object.keys(when).length) return null;
    const bites = attacksNamed(setting, /bite/);
    return {
      ability: {
        trigger: "hit",
        when,
        ...limitsOf(facts),
        effects: [{ type: "condition", condition: "swallowed", each }],
      },
      ...(bites.length > 0 && { attacks: bites }),
    };
  },
};
