/** Shows what is granted, or regenerated, by playing what it should bear on. */
import { expect } from "vitest";
import { CONDITION_NAMES, RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { fitted } from "../../src/rules/mechanics/bearing.ts";
import { speedOf } from "../../src/rules/mechanics/condition-effects.ts";
import { grantsOf } from "../../src/rules/mechanics/grants.ts";
import { DAMAGE_TYPES, NATURES } from "../../src/rules/model/defences.ts";
import { sumOf } from "../../src/rules/model/events.ts";
import { at, gear, marked, varied, weapon } from "../rules/bout.ts";
import { claw, dummy, rolled, Trial } from "./trial.ts";

const BOW = claw({ kind: "missile", range: { short: 50, medium: 100, long: 150 } });
const TEN_DICE = { type: "damage", formula: "10d6" };

const duel = (one, foe = {}) => new Trial([one, dummy("foe", { items: [claw()], ...foe })]);
const swing = (trial, by, target) => trial.do({ do: "attack", by, target, weapon: "claw", override: true });
const strikes = (one, foe) => swing(duel(one, foe), "one", "foe");
const isStruck = (one, foe) => swing(duel(one, foe), "foe", "one");
const suffers = (one, ability) => duel(one).do({ do: "callSave", targets: ["one"], ability, label: "" });
const taken = (trial) => trial.told("damaged").reduce((sum, { amount }) => sum + amount, 0);
const burnt = (one, damageType, more) => suffers(one, { effects: [{ ...TEN_DICE, damageType }], ...more });
const acOf = (one, foe) => sumOf(isStruck(one, foe).told("attackRolled")[0].defence);

function isHarmedBy(one, word) {
  if (DAMAGE_TYPES.includes(word) && word !== "poison") return taken(burnt(one, word)) > 0;
  if (NATURES.includes(word)) return taken(suffers(one, { nature: word, effects: [TEN_DICE] })) > 0;
  if (word === "magic") return taken(suffers(one, { magic: "spell", effects: [TEN_DICE] })) > 0;
  if (word === "missiles") return taken(isStruck(one, { items: [BOW] })) > 0;
  if (word === "healing") return suffers(one, { effects: [{ type: "healing", formula: "5" }] }).get("one").hp > one.hp;
  const condition = CONDITION_NAMES.find((name) => name.toLowerCase() === word);
  return suffers(one, { effects: [{ type: "condition", condition }] })
    .conditions("one")
    .includes(condition);
}

function chancesOfSurprise(one, whose) {
  const isCaught = (surprise) =>
    duel(one)
      .inRound(1)
      .do({ do: "surprise", mode: "roll", who: [] }, { surprise })
      .told("rolled")
      .some(({ on, success }) => on === whose && !success);
  return [1, 2, 3, 4, 5, 6].filter(isCaught).length;
}

const gain = (measure) => (one, plain) => measure(one) - measure(plain);
const helpless = (one) => varied({ conditions: [...one.conditions, ...marked("held")] }, one);

const lameSpeed = (one) => speedOf(RULEBOOK, varied({ conditions: [...one.conditions, ...marked("legLost")] }, one));

function bearsAShield(one) {
  const items = [weapon(), { ...gear({ id: "shield", state: "held" }), type: "shield" }];
  const conditions = [...one.conditions, ...marked("armLost")];
  return fitted(varied({ rank: "pc", items, conditions }, one)).every(({ state }) => state === "held");
}

/** Each gives what it finds, in the form in which the grant is written. */
const PROBES = {
  attack: gain((one) => strikes(one).told("attackRolled")[0].total),
  damage: gain((one) => strikes(one).told("damageRolled")[0].total),
  // High enough that no least AC comes into it.
  ac: gain((one) => acOf(varied({ ac: 30 }, one))),
  saves: gain((one) => duel(one).do({ do: "save", by: "one", save: "spells" }).told("saveRolled")[0].total),
  morale: gain(
    (one) =>
      duel(one)
        .do({ do: "morale", who: ["one"], override: true })
        .told("rolled")[0].target,
  ),
  initiative: gain(
    (one) =>
      duel(one)
        .inRound(1)
        .do({ do: "initiative", who: ["one"], again: true })
        .get("one").initiative,
  ),
  missileAttack: (one) => {
    const total = (items) => strikes(varied({ items }, one)).told("attackRolled")[0].modifiers;
    const aim = (items) => sumOf(total(items).filter(({ source }) => source === "missileAttack"));
    return aim([BOW]) - aim([claw()]);
  },
  acAgainstLarge: (one) => acOf(one, { size: "large" }) - acOf(one),
  leastAc: (one, _plain, _least, { ac = 0 }) => acOf(varied({ ac: -20 }, one)) - ac,
  leastMissileAc: (one, _plain, _least, { ac = 0 }) => acOf(varied({ ac: -20 }, one), { items: [BOW] }) - ac,
  immunities: (one, plain, words) => words.filter((word) => isHarmedBy(plain, word) && !isHarmedBy(one, word)),
  halves: (one, plain, types) => types.filter((type) => taken(burnt(one, type)) * 2 === taken(burnt(plain, type))),
  resists: (one, plain, types) =>
    types.filter((type) => {
      const [mine, usual] = [one, plain].map((each) => burnt(each, type, { save: { save: "breath" } }));
      const hasBonus = mine.told("saveRolled")[0].modifiers.some(({ source }) => source === "resistance");
      return hasBonus && taken(usual) - taken(mine) === 10;
    }),
  extraDamage: (one, _plain, formula) =>
    strikes(one).told("damageRolled")[1]?.total === rolled(formula).total && formula,
  damageTimes: (one) => {
    const blow = strikes(one);
    const [own, extra] = blow.told("damageRolled");
    return (taken(blow) - (extra?.total ?? 0)) / own.total;
  },
  magicalBlows: (one) => taken(strikes(one, { harmedBy: "magic" })) > 0,
  defenceless: (one) =>
    isStruck(helpless(one), { items: [claw({ kind: "melee", damageType: "cutting" })] })
      .conditions("one")
      .includes("dead"),
  falseArm: (one, plain) => bearsAShield(one) && !bearsAShield(plain),
  falseLeg: (one, plain) => lameSpeed(one) > lameSpeed(plain),
  infravision: (one) => grantsOf(one).infravision,
  surprises: (one) => chancesOfSurprise(one, "foe"),
  surprisedOn: (one) => chancesOfSurprise(one, "one"),
};

/** `gift` is what play gave its bearer: the `grants` of its profile, or `conditions`. An ordinary person is lent it. */
export function expectGrants(written, gift) {
  const bearer = (more) => dummy("one", { at: at(0), morale: 7, rank: "minor", items: [claw()], ...more });
  const conditions = (gift.conditions ?? []).map(({ id, name }) => ({ id, name }));
  const [one, plain] = [bearer(gift), bearer({ conditions })];
  for (const [name, value] of Object.entries(written))
    expect(PROBES[name](one, plain, value, written), `what it grants of ${name}`).toEqual(value);
}

export function expectRegeneration({ amount, stoppedBy = [], delay = 0, limbs = false, rises = false }, regeneration) {
  const whole = dummy("one", { hp: 100, maxHp: 100, regeneration });
  const rounds = (trial, count) => {
    let now = trial;
    for (let round = 1; round <= count; round++) now = now.inRound(round).do({ do: "round", who: ["one"] });
    return now;
  };
  const cut = burnt(whole, "");
  expect(rounds(cut, delay).get("one").hp, "hit points before it regenerates").toBe(70);
  expect(rounds(cut, delay + 1).get("one").hp, "hit points regenerated").toBe(Math.min(100, 70 + amount));
  for (const type of stoppedBy) expect(rounds(burnt(whole, type), delay + 1).get("one").hp, type).toBe(70);
  const maimed = duel(varied({ conditions: marked("armLost") }, whole));
  expect(rounds(maimed, 1).conditions("one"), "a lost arm").toEqual(limbs ? [] : ["armLost"]);
  const felled = burnt(varied({ hp: 30, maxHp: 30 }, whole), "");
  expect(rounds(felled, delay + 1).get("one").hp > 0, "whether it rises").toBe(rises);
}
