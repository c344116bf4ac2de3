import { readdirSync, readFileSync } from "node:fs";
import { readStatBlocks } from "../../src/statblock/read.ts";
import type { Attack, Reading, ReadOptions } from "../../src/statblock/model/types.ts";

const FOLDER = new URL("blocks/", import.meta.url);

/** Each file holds pastes parted by `====`. Under each paste, a `=> ` line gives the summary of each creature. */
export const SAMPLES = readdirSync(FOLDER).flatMap((file) =>
  readFileSync(new URL(file, FOLDER), "utf8")
    .replaceAll("\r", "")
    .trimEnd()
    .split("\n====\n")
    .map((sample) => {
      const [text, ...expected] = sample.split("\n=> ");
      return { file, text, expected, name: expected[0].split(" | ")[0] };
    }),
);

export function read(text: string, options?: ReadOptions) {
  const result = readStatBlocks(text, options);
  return result.ok ? result.creatures : [];
}

export function sample(name: string) {
  const found = SAMPLES.find((each) => each.name.includes(name));
  if (!found) throw new Error(`There is no sample named ${name}.`);
  return found.text;
}

function attackText({ count, name, bonuses, damage, note, routine }: Attack, index: number, all: readonly Attack[]) {
  const joint = index ? (all[index - 1].routine === routine ? ", " : " or ") : "";
  const toHit = bonuses.map((bonus) => (bonus < 0 ? bonus : `+${bonus}`)).join("/");
  return joint + [count, name, toHit, `(${damage ?? "no dice"})`, note && `{${note}}`].filter(Boolean).join(" ");
}

export function summary(creature: Reading) {
  const { count, name, format, ac, hitDice, hpFormula, hp, attacks, speeds, warnings } = creature;
  const saves = creature.save ?? Object.values(creature.saves ?? creature.saveBonuses ?? {}).join("/");
  return [
    `${count} ${name}`,
    format,
    `AC ${ac}`,
    `HD ${hitDice} (${hpFormula})`,
    hp.length && `hp ${hp.join(" ")}`,
    attacks
      .toSorted((a, b) => a.routine - b.routine)
      .map(attackText)
      .join(""),
    speeds.map(({ mode, feetPerRound }) => `${mode} ${feetPerRound}`).join(", "),
    (saves || creature.saveAs) && `save ${saves || creature.saveAs}`,
    creature.morale && `ML ${creature.morale}`,
    creature.xp && `XP ${creature.xp}`,
    warnings.map((warning) => (warning.code === "missing" ? `no ${warning.field}` : warning.code)).join(", "),
  ]
    .filter(Boolean)
    .join(" | ");
}
