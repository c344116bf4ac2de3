/** What a weapon must be to harm it at all. */
import { DAMAGE_TYPES } from "../../rules/model/defences.ts";
import { readWords } from "../../rules/sheets/defence-words.ts";
import type { DefenceRead, DefenceWording } from "./defence.ts";
import { itemsIn } from "./immunities.ts";

const PLUS = /\+([1-6])(?: or (?:better|greater|higher|more))?/;
const SILVER = /^silver(?:ed)?(?: weapons?)?$/;
const MAGIC = /^(?:(?:magic(?:al)?|enchanted) ){0,2}(?:magic(?:al)?|enchanted|weapons?|attacks?)$/;
const HARMED = "(?:harmed|hit|hurt|damaged|struck|wounded|injured)";

function onlyBy(list: string): DefenceRead | null {
  const plus = Number(PLUS.exec(list)?.[1] ?? 1);
  const items = itemsIn(
    list
      .replace(/weapons? of (?=\+)/, "")
      .replace(PLUS, "magic")
      .replace(/\ban? /g, ""),
  );
  const isMagic = (item: string): boolean => MAGIC.test(item) && /magic|enchanted/.test(item);
  const [silver, magic] = [items.some((item) => SILVER.test(item)), items.some(isMagic)];
  const others = items.filter((item) => !SILVER.test(item) && !isMagic(item) && !(magic && item === "spells"));
  const { known, unread } = readWords(others.join(", "), DAMAGE_TYPES);
  if (unread.length || (silver && plus > 1)) return null;
  if (!silver && !magic) return { immunities: DAMAGE_TYPES.filter((type) => !known.includes(type)) };
  return {
    harmedBy: silver ? "silver" : "magic",
    ...(plus > 1 && { leastPlus: plus }),
    ...(known.length > 0 && { harmedAlsoBy: known }),
  };
}

function weaponsOnly(list: string): DefenceRead | null {
  const read = onlyBy(list);
  return read?.harmedBy ? read : null;
}

export const HARMED_BY_WORDINGS: readonly DefenceWording[] = [
  [new RegExp(`^(?:can |may )?(?:only (?:be )?${HARMED}|(?:be )?${HARMED} only) (?:by|with) (.+)$`), onlyBy],
  [/^(?:unharmed by|immune to) all (?:attacks|damage) (?:except|but) (.+)$/, onlyBy],
  [/^only (.+?) (?:can |will )?(?:harms?|hits?|hurts?|damages?)(?: it| them| anyone)?$/, onlyBy],
  [
    /^(?:needs? |requires? )?(.+?) (?:(?:is |are )?(?:needed|required) )?to (?:be )?(?:hit|harm)(?: it| them)?$/,
    weaponsOnly,
  ],
  [
    /^(?:immune to|unharmed by|cannot be (?:harmed|hit|hurt) by) (?:all )?(?:normal|mundane) (?:weapons|attacks|damage)$/,
    () => ({ harmedBy: "magic" }),
  ],
];
