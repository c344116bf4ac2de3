import { read } from "./samples.ts";

const USUAL = { AC: "6", HD: "2", MV: "120' (40')", "#AT": "1", D: "1-6", Save: "F2", ML: "8", AL: "C" };
export const ADND = { MV: '12"', Save: "", ML: "" };

/** A block of B/X with some values changed, or left out if blank. */
export function block(values: Record<string, string>, name = "Brute") {
  const fields = Object.entries({ ...USUAL, ...values }).filter(([, text]) => text);
  return `${name}: ${fields.map((field) => field.join(" ")).join("; ")}`;
}
export const one = (values: Record<string, string>, name?: string) => read(block(values, name))[0];
export const codes = ({ warnings }: ReturnType<typeof one>) =>
  warnings.map(({ code }) => code).filter((code) => code !== "missing");
export const blows = ({ attacks }: ReturnType<typeof one>) =>
  attacks.map(({ count, name, damage, kind, routine }) => [count, name, damage, kind, routine]);
