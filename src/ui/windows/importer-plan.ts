/** What is to be done with each actor that was read, as the world stands now. */
import type { Conversion } from "../../convert/model/conversion.ts";
import { type Identity, twinsOf } from "../../convert/twins.ts";
import { monsterName } from "../../foundry/setup/import-monsters.ts";
import { type Order, worldActors } from "../../foundry/setup/import-actors.ts";

export type Choice = "add" | "replace" | "copy" | "skip";

export interface Row extends Identity {
  readonly id: number;
  readonly conversion: Conversion;
  /** The same as one further up. */
  readonly isRepeat: boolean;
  /** What the GM has asked for. It counts only while it is among the row's choices. */
  wish?: string;
}

export interface Plan extends Order {
  readonly row: Row;
  readonly twin: Actor.Implementation | undefined;
  /** The first is what happens unasked. */
  readonly choices: readonly Choice[];
  readonly choice: Choice;
}

export function rowOf(conversion: Conversion, id: number, isRepeat: boolean): Row {
  return {
    id,
    conversion,
    isRepeat,
    name: monsterName(conversion),
    type: conversion.creature.type,
    origin: conversion.origin,
  };
}

export function plansFor(rows: readonly Row[]): Plan[] {
  const twins = twinsOf(
    rows.filter(({ isRepeat }) => !isRepeat),
    worldActors(),
  );
  return rows.map((row) => {
    const twin = twins.get(row)?.actor;
    const choices: [Choice, ...Choice[]] = twin
      ? ["skip", "replace", "copy"]
      : row.isRepeat
        ? ["skip", "copy"]
        : ["add", "skip"];
    const choice = choices.find((each) => each === row.wish) ?? choices[0];
    return {
      row,
      conversion: row.conversion,
      twin,
      choices,
      choice,
      over: choice === "replace" ? (twin ?? null) : null,
    };
  });
}
