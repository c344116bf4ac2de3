/** The forms in which a packet, or the base game, declares its data. */
import * as v from "valibot";
import type { LeastConditionRule } from "../../engine/vocabulary.ts";

export const PRESET_NAMES = ["glory", "d20house", "combined"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export interface Setting<Schema extends v.GenericSchema = v.GenericSchema> {
  readonly schema: Schema;
  /** What a world has until its GM chooses. */
  readonly usual: v.InferOutput<Schema>;
}

/** A setting that the presets set. */
export interface Switch<Schema extends v.GenericSchema = v.GenericSchema> extends Setting<Schema> {
  readonly presets: Readonly<Record<PresetName, v.InferOutput<Schema>>>;
}

type Choice<Options extends readonly string[]> = v.PicklistSchema<Options, undefined>;

/** A switch that is on in these presets and off in the rest. A new world has the combined preset. */
export function onIn(...names: PresetName[]): Switch<v.BooleanSchema<undefined>> {
  const isOn = (name: PresetName): boolean => names.includes(name);
  const presets = { glory: isOn("glory"), d20house: isOn("d20house"), combined: isOn("combined") };
  return { schema: v.boolean(), usual: presets.combined, presets };
}

export function chosenByPreset<const Options extends readonly string[]>(
  options: Options,
  presets: Record<PresetName, Options[number]>,
): Switch<Choice<Options>> {
  return { schema: v.picklist(options), usual: presets.combined, presets };
}

/** A finer point, which no preset touches. The first option is the usual one. */
export function oneOf<const Options extends readonly [string, ...string[]]>(
  ...options: Options
): Setting<Choice<Options>> {
  return { schema: v.picklist(options), usual: options[0] };
}

/** `attack` covers maneuvers and spells too; `cast` is spells alone; `act` is anything else done on purpose. */
export type Activity = "act" | "attack" | "cast" | "move";
export const EVERYTHING: readonly Activity[] = ["act", "attack", "move"];

/** All that a condition is, but for the rule that begins it. */
export interface ConditionRule extends LeastConditionRule {
  /** A glyph of game-icons.net, and then a tint. */
  readonly icon: string;
  readonly forbids?: readonly Activity[];
  /** Its bearer's turn is one action, in place of a move and an attack. */
  readonly oneAction?: true;
  readonly modifiers?: Readonly<Partial<Record<"attack" | "meleeAttack" | "ac" | "saves", number>>>;
  /** It brings the modifiers of the condition named here too, and they count once. */
  readonly countsAs?: string;
  /** What it does to AC does not help the creature that it binds its bearer to. */
  readonly notAgainstPartner?: true;
  readonly noDex?: true;
  /** −2 AC, counted once however many conditions give it. */
  readonly dazed?: true;
  readonly helpless?: true;
  /** Out of the fight for good, as far as morale and experience go. */
  readonly defeated?: true;
  readonly halvesSpeed?: true;
  /** As it begins, its bearer drops whatever is in hand. */
  readonly dropsHeld?: true;
  /** Its rounds are counted on the turns of whoever caused it. */
  readonly countedByOther?: true;
  /** It ends when whoever caused it is dead; a `body`'s also when that one is gone, and a `grip` when it slips. */
  readonly keptBy?: "life" | "body" | "grip";
  /** Its bearer can try to break free. */
  readonly escapable?: true;
  /** Its bearer is dead, or may soon be. It stands out on sheets and cards, and no rest may pass over it. */
  readonly grave?: true;
  /** It does not pass by itself. */
  readonly lasting?: true;
  /** Nobody would mind being given it. */
  readonly boon?: true;
  /** It ties its bearer to a place, a spell or a creature, so a forecast leaves it behind. */
  readonly tied?: true;
  /** A GM's own critical table may inflict it: for some rounds, with none, or either way. */
  readonly asWound?: "timed" | "untimed" | "either";
}

export const DAZED = { forbids: EVERYTHING, noDex: true, dazed: true } as const;
export const HELPLESS = { forbids: EVERYTHING, noDex: true, helpless: true } as const;

export interface IntentRule {
  readonly fields: v.ObjectEntries;
  /** Those that only the GM may fill in, beside `override`. */
  readonly gmFields?: v.ObjectEntries;
  /** The GM may ask anything. */
  readonly askedBy: "owner" | "gm";
  /** It is the campaign's: `resolveDeal` plays it, always in the present, and it is undone whole or not at all. */
  readonly deal?: true;
  /** It is its creature's action for the turn. */
  readonly takesAction?: true;
  /** In a world that applies outcomes by hand, it waits for the GM. */
  readonly awaitsApply?: true;
  /** The GM can aim its card at someone else. */
  readonly retargets?: true;
  /** Damage that is typed in chat after it is more likely its own than an earlier attack's. */
  readonly hasOwnDamage?: true;
  /** When a card offers it, how long that stands at the most. By default it is the turn in which it was made. */
  readonly offerLasts?: "turn" | "combat" | "whileItApplies";
  /** Its card is kept from every player, or from those who may not know its creatures' numbers. */
  readonly secret?: "always" | "numbers";
}

/** What the odds and the referee need to know of dice that are thrown for one purpose. */
export interface DiceRule {
  /**
   * What the rules take from them. The odds count as one only those throws that are alike in this:
   * - `faces`: anything at all, so no two throws are alike;
   * - `check`: the same, and they are thrown by `rollCheck`, which tells them under this purpose's name;
   * - `total`: their sum;
   * - `amount`: what each part of a formula comes to;
   * - `save`: whether it is made;
   * - `attack`: whether it hits, and the whole throw of a natural 1 or 20.
   */
  readonly read: "faces" | "check" | "total" | "amount" | "save" | "attack";
  /** They come too late to change a blow's verdict, damage, stagger or kill, so its odds do not branch on them. */
  readonly affectsOnly?: "laterActions" | "laterRounds";
  /** The referee throws them even where players throw their own. */
  readonly refereesOwn?: true;
  /** No player sees them land, or is told of their check. */
  readonly secret?: true;
}

export interface EventRule {
  /** How its line looks on a card. */
  readonly tone?: "good" | "bad" | "grave" | "glory";
  /**
   * Unless this says otherwise, it is told to those who can see its creatures and may read the roll.
   * - `gm`: to no player;
   * - `everyone`: it names no creature, so it is told whoever is hidden;
   * - `owner`: to its creatures' owners as well, even when the roll is private.
   */
  readonly toldTo?: "gm" | "everyone" | "owner";
  /** Its `amount` is the seconds that something has left. */
  readonly countsSeconds?: true;
  readonly details?: unknown;
}

export interface DetailedEventRule<Details> extends EventRule {
  /** Always empty: it only carries their type. */
  readonly details: readonly Details[];
}

/** For an event that says more than who, with whom, what and how much. Its card needs a part of its own. */
export function withDetails<Details>(): DetailedEventRule<Details> {
  return { details: [] };
}

export interface QuestionRule {
  /** What is assumed when nobody is there to ask: yes, no, or a list of creatures. */
  readonly usual: boolean | readonly [];
  readonly forTheGm?: true;
  /** That a creature has been asked is as secret as its numbers. */
  readonly secret?: true;
}

export interface Declarations {
  /** The group that lists its switches in the Rules window. */
  readonly author: "shared" | "glory" | "d20house";
  readonly settings?: Readonly<Record<string, Setting | Switch>>;
  readonly conditions?: Readonly<Record<string, ConditionRule>>;
  readonly intents?: Readonly<Record<string, IntentRule>>;
  readonly dice?: Readonly<Record<string, DiceRule>>;
  /** Others' dice from which it takes more than their records say, as a rule for a natural 19 would. */
  readonly readsFacesOf?: readonly string[];
  readonly events?: Readonly<Record<string, EventRule>>;
  readonly questions?: Readonly<Record<string, QuestionRule>>;
  /** The reasons that it gives for refusing an action, for a modifier, for a save and for a death. */
  readonly blocks?: readonly string[];
  readonly modifiers?: readonly string[];
  readonly saves?: readonly string[];
  readonly deaths?: readonly string[];
  /** The lines that its deals put on their cards. */
  readonly entries?: readonly string[];
}
