import { t } from "../../foundry/core/i18n.ts";
import { defaultIcon } from "../../foundry/core/system.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { baseOf } from "../../rules/base/games.ts";
import { priceOfAll } from "../../rules/campaign/kits.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { abilityModifier } from "../../rules/mechanics/ability-scores.ts";
import { armorClass } from "../../rules/mechanics/armor-class.ts";
import { sumOf } from "../../rules/model/events.ts";
import { coinsFor, copperFor } from "../../rules/model/coins.ts";
import { ABILITY_SCORES } from "../../rules/model/stature.ts";
import { characterNumbers } from "../../rules/sheets/character.ts";
import { scoresLacking, xpBonusOf } from "../../rules/sheets/requisites.ts";
import { creatureOf } from "../../rules/sheets/creature-of.ts";
import { priceOf } from "../../rules/sheets/prices.ts";
import type { MakerView } from "../contexts/town.ts";
import { priceText } from "../format/coins.ts";
import { signed, typedAc } from "../format/numbers.ts";
import { ALIGNMENTS, type Calling, type Draft } from "./draft.ts";
import { lotName } from "./stock.ts";

const UNKNOWN = "–";

function toneOf(figure: number): "good" | "bad" | "plain" {
  return figure > 0 ? "good" : figure < 0 ? "bad" : "plain";
}

function scoreViews(draft: Draft): MakerView["scores"] {
  return ABILITY_SCORES.map((name) => {
    const score = draft.score(name);
    const modifier = typeof score === "number" ? abilityModifier(worldRules(), score) : null;
    return {
      name,
      label: t(`Sheet.field.${name}`),
      short: t(`Sheet.abbreviation.${name}`),
      modifier: modifier === null ? "" : signed(modifier),
      tone: toneOf(modifier ?? 0),
      isInvalid: typeof score === "string",
    };
  });
}

function classView(draft: Draft, calling: Calling): MakerView["classes"][number] {
  const { scores } = draft;
  const { source, name, img, system } = calling;
  const lacking = scores ? scoresLacking(system, scores) : [];
  const needs = lacking.map((ability) => `${t(`Sheet.abbreviation.${ability}`)} ${system.least[ability]}`).join(", ");
  const bonus = scores ? xpBonusOf(worldRules(), system, scores) : 0;
  return {
    value: source,
    label: name,
    img,
    isChosen: draft.calling === calling,
    caption: needs ? t("Maker.needs") : t("Maker.hitDie", { sides: draft.gainAs(calling).sides }),
    verdict: needs || (bonus ? t("Maker.bonus", { bonus: signed(bonus) }) : ""),
    tone: needs ? "plain" : toneOf(bonus),
    isBarred: !scores || lacking.length > 0,
  };
}

function figuresOf(draft: Draft, left: number): MakerView["figures"] {
  const { calling, hitPoints, gold, kit, data } = draft;
  const items = calling && gold !== null ? [calling, ...kit] : null;
  const sheet = { type: "character", system: { ...data, coins: coinsFor(left) } } as const;
  const creature = items && creatureOf(worldRules(), "", sheet, items);
  const figures = {
    hp: hitPoints,
    ac: creature && typedAc(sumOf(armorClass(RULEBOOK, creature, null, false))),
    speed: creature?.profile.speed,
    gold,
  };
  return (["hp", "ac", "speed", "gold"] as const).map((key) => ({
    label: t(`Maker.figure.${key}`),
    text: String(figures[key] ?? UNKNOWN),
  }));
}

function savesOf({ calling, data }: Draft): MakerView["saves"] {
  if (!calling) return [];
  const { saves, usesDcs } = baseOf(worldRules());
  const own = characterNumbers(worldRules(), data, [calling]).saves;
  return saves.map((name) => ({ label: t(`Save.${name}`), text: usesDcs ? signed(own[name]) : String(own[name]) }));
}

function nextStep({ scores, calling, hitPoints, gold }: Draft): MakerView["next"] {
  if (!scores) return "scores";
  if (!calling) return "class";
  return hitPoints === null || gold === null ? "means" : "make";
}

export function makerView(draft: Draft): Omit<MakerView, "players" | "offersRetainer"> {
  const { calling, gold, kit, spells } = draft;
  const left = copperFor(gold ?? 0) - priceOfAll(kit);
  return {
    name: draft.name.trim() || t("Maker.nameless"),
    img: calling?.img ?? defaultIcon("character"),
    calling: [t(`Maker.alignments.${draft.alignment}`), calling?.name].filter(Boolean).join(" · "),
    alignments: ALIGNMENTS.map((value) => ({
      value,
      label: t(`Maker.alignments.${value}`),
      isChosen: value === draft.alignment,
    })),
    scores: scoreViews(draft),
    problem: ABILITY_SCORES.map((name) => draft.score(name)).find((score) => typeof score === "string") ?? "",
    classes: draft.makings.classes.map((each) => classView(draft, each)),
    aboutClass: calling?.system.description ?? "",
    spells: draft.spellsOnOffer.map((spell) => ({
      value: spell.name,
      label: spell.name.replace(/ \(.*\)$/, ""),
      img: spell.img,
      isChosen: spells.includes(spell),
    })),
    aboutSpells: spells[0]?.system.description ?? "",
    saves: savesOf(draft),
    figures: figuresOf(draft, left),
    kit: kit.map((ware) => ({
      name: lotName(ware),
      img: ware.img,
      price: priceOf(ware) ? priceText(priceOf(ware)) : t("Shop.noCharge"),
    })),
    left: kit.length ? priceText(left) : "",
    next: nextStep(draft),
  };
}
