import * as v from "valibot";
import { type Id, Ids, IdSchema, listOf, Real, Whole } from "./values.ts";
import type { Purpose, QuestionName } from "./vocabulary.ts";

/** A die is its number of sides. The Fudge die, with faces −1, 0 and 1, is 0. */
export const FUDGE = 0;

export function hasFace(die: number, face: number): boolean {
  return Number.isInteger(face) && (die === FUDGE ? Math.abs(face) <= 1 : face >= 1 && face <= die);
}

/** Dice that are thrown together. */
export const ThrowSchema = v.object({
  /** What they are for, such as `damage`. */
  purpose: v.pipe(v.string(), v.maxLength(50)),
  /** Whose dice they are. */
  by: IdSchema,
  dice: listOf(Whole),
  /** In place of the dice, a formula that only the host can roll. Its one "face" is its total. */
  formula: v.exactOptional(v.string()),
});
export type Throw = Readonly<v.InferOutput<typeof ThrowSchema>>;

/** What a rule may ask for. A formula that only the host can roll is asked for by its total. */
export type DeclaredThrow = Throw & { readonly purpose: Purpose | `${Purpose}Total` };

export const ThrownSchema = v.pipe(
  v.object({ ...ThrowSchema.entries, faces: listOf(Whole) }),
  v.check(({ dice, faces, formula }) =>
    formula === undefined
      ? faces.length === dice.length && faces.every((face, index) => hasFace(dice[index] ?? 1, face))
      : faces.length === 1,
  ),
);
export type Thrown = Throw & { readonly faces: readonly number[] };

export interface Question {
  readonly ask: QuestionName;
  /** Whose decision it is. */
  readonly by: Id;
  readonly other?: Id;
  readonly item?: Id;
  /** Which of the item's abilities, if not its first. */
  readonly ability?: number;
}

export const PointSchema = v.strictObject({ x: Real, y: Real });

/** Creatures, or a point on the map. `override` is the GM's leave to reach further than the rules allow. */
const AimedSchema = v.strictObject({
  targets: v.optional(Ids, []),
  aim: v.exactOptional(PointSchema),
  override: v.exactOptional(v.boolean()),
});
export type Aimed = v.InferOutput<typeof AimedSchema>;

export const AnswerSchema = v.union([v.boolean(), Ids, AimedSchema]);
export type Answer = boolean | readonly Id[] | Aimed;

/** The creatures that an answer names. */
export function chosenIn(answer: Answer): readonly Id[] {
  return typeof answer === "boolean" ? [] : "targets" in answer ? answer.targets : answer;
}

/** Where the engine gets chance and choice. Giving undefined means "not yet known". */
export interface Dice {
  roll(request: Throw): readonly number[] | undefined;
  decide(question: Question): Answer | undefined;
}

/** A question that comes with the rules' own answer is asked only so that the answer is kept. */
export type Need = { readonly throw: Throw } | { readonly question: Question; readonly found?: readonly Id[] };

export function totalOf(faces: readonly number[]): number {
  let total = 0;
  for (const face of faces) total += face;
  return total;
}

/** Whose die or question it is. */
export function askedOf(need: Need): Id {
  return "throw" in need ? need.throw.by : need.question.by;
}
