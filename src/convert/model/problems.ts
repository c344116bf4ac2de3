/** Why a file, or one document in it, gives no actor. */
export interface Problem {
  readonly code:
    | "tooLarge"
    | "tooManyActors"
    | "notText"
    | "notJson"
    | "notYaml"
    | "yaml"
    | "unopened"
    | "notDocument"
    | "report"
    | "noFigures"
    | "otherSystem"
    | "unknownSystem"
    | "ours"
    | "otherType"
    | "tooManyItems"
    | "undecoded"
    | "repeat";
  readonly words?: Readonly<Record<string, string | number>>;
}
