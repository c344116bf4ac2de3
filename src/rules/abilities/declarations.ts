import * as v from "valibot";
import { Ids, IdSchema } from "../../engine/values.ts";
import { AbilitySchema } from "../model/ability.ts";
import { type Declarations, HELPLESS } from "../model/declarations.ts";
import { ADJUSTABLE, AIMED, Flag } from "../model/intent.ts";

/** What spells, monsters, traps and magic items do. */
export const ABILITIES = {
  author: "shared",
  conditions: {
    controlled: { icon: "puppet dusk", tied: true },
    asleep: { icon: "night-sleep sky", ...HELPLESS, endsOn: ["damage"], asWound: "either" },
    held: { icon: "manacles dusk", ...HELPLESS },
    blinded: { icon: "blindfold dusk", modifiers: { attack: -4 }, noDex: true, asWound: "either" },
    poisoned: { icon: "poison-bottle moss", asWound: "either" },
    drained: { icon: "marrow-drain dusk", stacks: true, lasting: true, outlivesBearer: true },
    /** Its `amount` is the points lost from its `score`. */
    weakened: { icon: "health-decrease dusk", stacks: true },
    diseased: { icon: "vomiting moss", lasting: true },
    cursed: { icon: "cursed-star dusk", lasting: true },
    petrified: { icon: "stone-bust iron", ...HELPLESS, defeated: true, lasting: true },
    charmed: { icon: "charm dusk", keptBy: "life", tied: true },
    confused: { icon: "misdirection dusk" },
    silenced: { icon: "silence dusk", forbids: ["cast"] },
    feebleminded: { icon: "brain-leak dusk", forbids: ["cast"], lasting: true },
    entangled: { icon: "spider-web leather", forbids: ["move"], noDex: true, escapable: true, endsOn: ["rest"] },
    seized: { icon: "grab blood", forbids: ["move"], keptBy: "grip", escapable: true, endsOn: ["rest"], tied: true },
    swallowed: {
      icon: "swallower blood",
      forbids: ["move", "cast"],
      modifiers: { attack: -4 },
      keptBy: "body",
      grave: true,
      tied: true,
    },
    avertingEyes: { icon: "sight-disabled iron", modifiers: { attack: -4, ac: -2 }, endsOn: ["combatEnd"] },
    hasted: { icon: "sprint sky", boon: true },
    invisible: { icon: "invisible sky", modifiers: { ac: 4 }, endsOn: ["attack"], boon: true },
    /** Its `amount` is the images that are left. */
    mirrored: { icon: "mirror-mirror sky", boon: true },
    /** Its `amount` is one burn's damage, which its bearer cannot regenerate. */
    seared: { icon: "burning-embers ember", stacks: true },
    /** Its bearer regenerates once this has run out. */
    mending: { icon: "regeneration moss" },
    /** The GM's own, which carries its name and its modifiers. */
    custom: { icon: "sparkles sea" },
  },
  intents: {
    use: {
      fields: { by: IdSchema, item: IdSchema, targets: Ids, ...AIMED },
      gmFields: ADJUSTABLE,
      askedBy: "owner",
      takesAction: true,
      awaitsApply: true,
      hasOwnDamage: true,
    },
    /** With `ownDice`, the card waits for the players to throw their own saves. */
    callSave: {
      fields: { targets: Ids, ability: AbilitySchema, label: v.pipe(v.string(), v.maxLength(200)), ownDice: Flag },
      gmFields: ADJUSTABLE,
      askedBy: "gm",
      retargets: true,
    },
    breakFree: { fields: { by: IdSchema }, askedBy: "owner", takesAction: true },
  },
  dice: {
    budget: { read: "check" },
    chance: { read: "check", refereesOwn: true },
    points: { read: "faces" },
    dispel: { read: "check" },
    confusion: { read: "check" },
  },
  events: {
    abilityUsed: {},
    beyondRange: {},
    passedOver: {},
    nobodyCaught: { toldTo: "gm" },
    levelLost: { tone: "bad", toldTo: "owner" },
    regenerates: { tone: "good" },
    felled: { tone: "glory" },
    raised: { tone: "good", toldTo: "owner" },
    damageMultiplied: { tone: "glory" },
    imageStruck: {},
    cutDown: { tone: "grave", toldTo: "owner" },
    attacksFoes: { tone: "bad", toldTo: "owner" },
    attacksFriends: { tone: "bad", toldTo: "owner" },
  },
  questions: { caught: { usual: true, forTheGm: true } },
  blocks: ["swallowed", "noSight", "slotDrained", "notCast", "notHeld"],
  modifiers: ["magic", "resistance", "trample", "drain"],
  saves: ["breakFree", "confusion"],
  deaths: ["drain", "seared", "blade"],
} as const satisfies Declarations;
