/** Rarer ways to print attacks and their damage, put as the two usual lists. */

export interface Lists {
  readonly listed: string;
  readonly damage: string;
}

const { raw } = String;

const THROW = raw`(?:\d*d\d+|\d+-\d+)(?: ?[+-] ?\d+)?`;
/** `claw/claw/bite (1d3/1d3/1d6)`. The `19-20` of `1d4/19-20` is no throw. */
const DICE_AT_END = new RegExp(raw`^([^()]+) \((${THROW}(?: ?[/,] ?(?!1\d-20)${THROW})+)\)$`, "i");
const SEVERAL_BLOWS = /^[2-9]|[/,]| and /;
/** `1 (or 2)` and `1 (2 with bow)` */
const OTHER_COUNT = /^(\d) \((?:or (\d)|(?:or )?(\d) (?:with|using) (?:an? )?([^()\d]+))\)$/i;
/** `1-8 (1-6)` */
const OTHER_DICE = new RegExp(raw`^(${THROW}) \((?:or )?(${THROW})\)$`, "i");
/** `by weapon (halberd 1-10 or sword 1-8)` */
const WEAPONS_LISTED = new RegExp(raw`^(?:by )?weapon(?: type)? \(([^()]*${THROW}[^()]*)\)$`, "i");
/** `1-6(2)/1-8` */
const BARE_REPEAT = new RegExp(raw`(?<=\d[d-]\d+(?:\+\d+)?) ?\(([2-9])\)(?= ?[/,])`, "gi");
/** `1-4, 1-6, or 1-8` */
const ONE_OF = new RegExp(raw`^${THROW}(?:, ${THROW})+,? or ${THROW}$`, "i");

function usualDamage(listed: string, damage: string): string {
  const weapons = WEAPONS_LISTED.exec(damage)?.[1];
  if (weapons) return /\p{L}{3}/u.test(weapons) ? weapons : `weapon or ${weapons}`;
  if (/^1(?: \p{L}+)?$/u.test(listed) && ONE_OF.test(damage)) return damage.replace(/,? or |, /g, " or ");
  return damage.replace(BARE_REPEAT, " (x$1)");
}

export function usualLists({ listed, damage }: Lists): Lists {
  const [, names, dice] = DICE_AT_END.exec(listed) ?? [];
  if (names && dice && !damage && SEVERAL_BLOWS.test(names)) return { listed: names, damage: dice };
  if (OTHER_COUNT.test(listed))
    return {
      listed: listed.replace(OTHER_COUNT, "$1 or $2$3 $4").trim(),
      damage: damage.replace(OTHER_DICE, "$1 or $2"),
    };
  return { listed, damage: usualDamage(listed, damage) };
}
