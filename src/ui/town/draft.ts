import * as v from "valibot";
import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { sheetOf } from "../../foundry/data/sheets.ts";
import { facesOf, secretFace } from "../../foundry/dice/rolls.ts";
import type { FirstRoll } from "../../foundry/edits/new-character.ts";
import { classesOnOffer } from "../../foundry/world/classes-on-offer.ts";
import { isClass } from "../../foundry/world/classes.ts";
import { shippedGoods, shippedItems } from "../../foundry/world/goods.ts";
import { kitFor } from "../../rules/campaign/kits.ts";
import {
  classesSuiting,
  FIRST_SPELLS,
  firstHitPoints,
  GOLD_DICE,
  GOLD_PER_PIP,
  nameFor,
  oneOf,
} from "../../rules/campaign/newcomers.ts";
import { ABILITY_DICE } from "../../rules/mechanics/ability-scores.ts";
import { copperFor } from "../../rules/model/coins.ts";
import { ABILITY_SCORES, type AbilityScore } from "../../rules/model/stature.ts";
import { ACTOR_SHEETS, type CharacterData } from "../../rules/sheets/actors.ts";
import { spellSlots } from "../../rules/sheets/character.ts";
import { type HitPointGain, hitPointsAt } from "../../rules/sheets/hit-points.ts";
import { scoresLacking } from "../../rules/sheets/requisites.ts";
import { slugOf } from "../../rules/sheets/slug.ts";
import { numberIn } from "../dialogs/dialog-numbers.ts";
import { type Stocked, stockOf } from "./stock.ts";

export const ALIGNMENTS = ["lawful", "neutral", "chaotic"] as const;

export type Calling = Extract<Stocked, { type: "class" }>;

/** What a new character is made from. */
export interface Makings {
  readonly classes: readonly Calling[];
  readonly spells: readonly Stocked[];
  readonly goods: readonly Stocked[];
  /** Of the classes and the spells. */
  readonly documents: readonly Item.Implementation[];
}

export async function fetchMakings(): Promise<Makings> {
  const [classes, spells, goods] = await Promise.all([classesOnOffer(), shippedItems("spells"), shippedGoods()]);
  return {
    classes: stockOf(classes).filter((ware): ware is Calling => ware.type === "class"),
    spells: stockOf(spells),
    goods: stockOf(goods),
    documents: [...classes, ...spells],
  };
}

const pick = (count: number): number => secretFace(Math.max(1, count)) - 1;

/** A character in the making. Nothing of it is in the world. */
export class Draft {
  name = "";
  alignment: (typeof ALIGNMENTS)[number] = "neutral";
  readonly typed: Partial<Record<AbilityScore, string>> = {};
  /** The source of the class that was last chosen, which the scores may no longer allow. */
  chosen = "";
  gold: number | null = null;
  #spells: readonly string[] = [];
  /** By their formula, so that a change of class and back is no second chance. */
  readonly #hitDice = new Map<string, number[]>();

  constructor(
    readonly makings: Makings,
    public role: keyof typeof GOLD_PER_PIP = "character",
  ) {}

  /** The score, or why it cannot be read. Null while it is blank. */
  score(name: AbilityScore): number | string | null {
    const text = this.typed[name]?.trim();
    const asked = { name, label: t(`Sheet.field.${name}`), number: null, accepts: { min: 3, max: 18 } };
    return text ? numberIn(text, asked) : null;
  }

  get scores(): CharacterData["abilities"] | null {
    const entries = ABILITY_SCORES.map((ability) => [ability, this.score(ability)] as const);
    const isWhole = entries.every(([, score]) => typeof score === "number");
    return isWhole ? (Object.fromEntries(entries) as CharacterData["abilities"]) : null;
  }

  get calling(): Calling | null {
    const { scores } = this;
    const calling = this.makings.classes.find(({ source }) => source === this.chosen);
    return scores && calling && !scoresLacking(calling.system, scores).length ? calling : null;
  }

  get data(): CharacterData {
    const { basis, size } = this.calling?.system ?? {};
    return v.parse(ACTOR_SHEETS.character, { abilities: this.scores, class: basis, size });
  }

  gainAs(calling: Calling): HitPointGain {
    return hitPointsAt(worldRules(), this.data, [calling], 1);
  }

  /** Null until its dice are thrown. */
  get hitPoints(): number | null {
    if (!this.calling) return null;
    const formula = this.#hitFormula;
    const faces = formula ? this.#hitDice.get(formula) : [];
    return faces ? firstHitPoints(this.gainAs(this.calling), faces) : null;
  }

  get slots(): number {
    return this.calling ? (spellSlots(worldRules(), this.data, [this.calling])[0] ?? 0) : 0;
  }

  get spellsOnOffer(): Stocked[] {
    const caster = this.slots ? this.calling?.system.caster : "";
    return this.makings.spells.filter(
      ({ type, system }) => type === "spell" && system.level === 1 && system.caster === caster,
    );
  }

  /** The latest chosen, and then the usual ones, as many as it has slots for. */
  get spells(): Stocked[] {
    const offered = this.spellsOnOffer;
    const chosen = this.#spells.flatMap((name) => offered.find((spell) => spell.name === name) ?? []);
    return [...new Set([...chosen, ...this.#usualSpells, ...offered])].slice(0, this.slots);
  }

  get #usualSpells(): Stocked[] {
    const offered = this.spellsOnOffer;
    return FIRST_SPELLS.flatMap((slug) => offered.find(({ record }) => slugOf(record) === slug) ?? []);
  }

  get kit(): Stocked[] {
    const { calling, gold, data, makings } = this;
    return calling && gold !== null ? kitFor(worldRules(), data, calling.system, makings.goods, copperFor(gold)) : [];
  }

  startFrom(blank: Actor.Implementation): void {
    const { abilities } = sheetOf(blank).system;
    const usual = this.data.abilities;
    const own = blank.items.find(isClass);
    const { classes } = this.makings;
    const named = classes.find(({ name }) => name === own?.name);
    const copied = slugOf(own) ? classes.find(({ record }) => slugOf(record) === slugOf(own)) : undefined;
    this.chosen = (named ?? copied)?.source ?? "";
    // Foundry calls a new actor by its type, with a number if need be.
    if (!blank.name.startsWith(game.i18n.localize("TYPES.Actor.character"))) this.name = blank.name;
    if (ABILITY_SCORES.some((ability) => abilities[ability] !== usual[ability]))
      for (const ability of ABILITY_SCORES) this.typed[ability] = String(abilities[ability]);
  }

  chooseSpell(name: string): void {
    this.#spells = [name, ...this.spells.map((spell) => spell.name)];
  }

  rollName(): void {
    this.name = nameFor(slugOf(this.calling?.record) || (this.calling?.name ?? ""), pick);
  }

  async rollScores(abilities: readonly AbilityScore[] = ABILITY_SCORES): Promise<FirstRoll[]> {
    const thrown: FirstRoll[] = [];
    for (const ability of abilities) {
      const roll = await new Roll(ABILITY_DICE).evaluate();
      this.typed[ability] = String(roll.total);
      thrown.push({ label: t(`Sheet.abbreviation.${ability}`), figure: roll.total, roll });
    }
    return thrown;
  }

  /** Throws whichever of hit points and gold has yet to be thrown. */
  async rollMeans(): Promise<FirstRoll[]> {
    const thrown: FirstRoll[] = [];
    const formula = this.#hitFormula;
    if (formula && !this.#hitDice.has(formula)) {
      const roll = await new Roll(formula).evaluate();
      this.#hitDice.set(formula, roll.dice.flatMap(facesOf));
      thrown.push({ label: t("Maker.figure.hp"), figure: this.hitPoints ?? roll.total, roll });
    }
    if (this.gold === null) {
      const roll = await new Roll(GOLD_DICE).evaluate();
      this.gold = roll.total * GOLD_PER_PIP[this.role];
      thrown.push({ label: t("Maker.figure.gold"), figure: this.gold, roll });
    }
    return thrown;
  }

  /** Leaves to chance whatever has not been settled. */
  async rollTheRest(): Promise<FirstRoll[]> {
    const isUntouched = !this.calling;
    const first = await this.rollScores(ABILITY_SCORES.filter((ability) => this.score(ability) === null));
    if (!this.calling) {
      const suited = classesSuiting(worldRules(), this.makings.classes, this.data.abilities);
      this.chosen = oneOf(suited, pick)?.source ?? "";
    }
    if (!this.calling) return first;
    if (isUntouched) this.chooseSpell(oneOf(this.#usualSpells, pick)?.name ?? "");
    if (!this.name.trim()) this.rollName();
    return [...first, ...(await this.rollMeans())];
  }

  /** Blank if there is nothing to throw. */
  get #hitFormula(): string {
    const gain = this.calling && this.gainAs(this.calling);
    return gain?.dice && !gain.isFull ? `${gain.dice}d${gain.sides}` : "";
  }
}
