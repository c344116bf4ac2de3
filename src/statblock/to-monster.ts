import type { Saves } from "../rules/model/creature.ts";
import type { MonsterData } from "../rules/sheets/actors.ts";
import { classicSaves } from "../rules/sheets/classes.ts";
import type { DeepPartial } from "../rules/sheets/fields.ts";
import { averageHitPoints, readHitDice } from "../rules/sheets/hit-dice.ts";
import { savesAs } from "./save-as.ts";
import { type NewWeapon, toWeapons } from "./to-weapons.ts";
import type { Kind, Reading } from "./types.ts";
import { modifierText } from "./values/hit-dice.ts";

/** What it takes to make the actor, its items and its tokens. Whatever is left out takes the sheet's default. */
export interface NewMonster {
  readonly name: string;
  readonly count: number;
  /** One for each creature; null where its hit points are to be rolled. */
  readonly hp: readonly (number | null)[];
  readonly system: DeepPartial<MonsterData>;
  readonly attacks: readonly NewWeapon[];
  /** The `trait` of each trait item to make. */
  readonly traits: readonly Kind[];
}

const BEST_BONUS_FROM_HIT_DICE = 15;
const USUAL_DIE = 8;

/** Hit Dice as the sheet reads them. */
function hitDiceText({ hitDice, hitDiceModifier, hitDie, hitDiceStars, hpFormula }: Reading): string | null {
  if (hitDice === null) return null;
  const rolled = hitDice < 1 ? USUAL_DIE : Number(/d(\d+)/.exec(hpFormula ?? "")?.[1] ?? USUAL_DIE);
  const sides = hitDie ?? (rolled === USUAL_DIE ? null : rolled);
  const count = hitDice > 0 && hitDice < 1 && Number.isInteger(1 / hitDice) ? `1/${1 / hitDice}` : String(hitDice);
  const text = `${count}${sides ? `d${sides}` : ""}${modifierText(hitDiceModifier)}`;
  const asHitPoints = hitDice < 1 && hpFormula !== null && readHitDice(text)?.formula !== hpFormula;
  return (asHitPoints ? `${hpFormula} hp` : text) + "*".repeat(hitDiceStars);
}

function savesOf({ save, saves, saveBonuses, saveAs }: Reading): Partial<Record<keyof Saves, number | null>> {
  return saveBonuses ?? saves ?? (save === null ? savesAs(saveAs) : classicSaves([save, save, save, save, save]));
}

function attackBonusOf({ attackBonus, format, hitDice }: Reading): number | null {
  const equalsHitDice = (format === "swordsWizardry" || format === "whiteBox") && hitDice !== null;
  return attackBonus ?? (equalsHitDice ? Math.min(BEST_BONUS_FROM_HIT_DICE, Math.floor(hitDice)) : null);
}

/** Leaves out what was not printed. */
function known<Values extends object>(values: Values): { [Key in keyof Values]?: NonNullable<Values[Key]> } {
  const entries = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(entries) as ReturnType<typeof known<Values>>;
}

function defencesOf({ nature, special, specialDefenses, fields }: Reading): DeepPartial<MonsterData["defences"]> {
  const printed = [
    special,
    specialDefenses,
    ...fields.filter(({ label }) => label === "DR").map(({ text }) => `DR ${text}`),
  ];
  const [, amount = "0", bypass = ""] = /\b(?:DR|damage reduction) (\d+)\/([^,;]*)/i.exec(printed.join("; ")) ?? [];
  return {
    harmedBy: nature.needs.value ?? "anything",
    reduction: Number(amount),
    reductionBypass: bypass
      .replace(/^-+$/, "")
      .replace(/^\+\d$/, "magic")
      .trim(),
  };
}

/** The part of AC that being caught flat-footed takes away. */
function dexToAcOf({ ac, flatFootedAc }: Reading): number | null {
  return ac === null || flatFootedAc === null ? null : ac - flatFootedAc;
}

export function toMonster(reading: Reading): NewMonster {
  const { name, count, nature, speeds, hpFormula, xp, xpPerHp } = reading;
  const hp = reading.hp[0] ?? (hpFormula === null ? null : averageHitPoints(hpFormula));
  const speed =
    speeds.find(({ mode, feetPerRound }) => mode === "land" && feetPerRound) ??
    speeds.find(({ feetPerRound }) => feetPerRound);
  const notes = [
    reading.nameNote,
    reading.special,
    reading.specialAttacks,
    reading.specialDefenses,
    ...reading.leftover,
  ];
  return {
    name,
    count,
    hp: Array.from({ length: count }, (_, index) => reading.hp[index] ?? null),
    system: {
      ...known({
        hp: hp === null ? null : { value: hp, max: hp },
        hitDice: hitDiceText(reading),
        ac: reading.ac,
        dexToAc: dexToAcOf(reading),
        speed: (speed ?? speeds[0])?.feetPerRound,
        reach: reading.reach,
        abilities: reading.abilities && known(reading.abilities),
      }),
      rollsHp: !reading.hp.length,
      size: nature.size.value,
      legs: nature.legs.value,
      humanoid: nature.humanoid.value,
      undead: nature.undead.value,
      defences: defencesOf(reading),
      morale: reading.morale,
      alignment: reading.alignment,
      movement: reading.movement,
      appearing: reading.appearing,
      treasure: reading.treasure,
      notes: notes.filter(Boolean).join("\n\n"),
      source: reading.source,
      typed: {
        attackBonus: attackBonusOf(reading),
        touchAc: reading.touchAc,
        initiative: reading.initiative,
        xp: xp === null ? null : xp + (xpPerHp ?? 0) * (hp ?? 0),
        saves: savesOf(reading),
      },
    },
    attacks: reading.attacks.flatMap((attack) => toWeapons(attack, nature.humanoid.value)),
    traits: nature.kind.value ? [nature.kind.value] : [],
  };
}
