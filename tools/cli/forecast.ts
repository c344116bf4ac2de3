import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { EXAMPLES, type Example } from "../../src/forecast/fights/figures.ts";
import { type ForecastFile, readForecast } from "../../src/forecast/files/read.ts";
import { InvalidForecast } from "../../src/forecast/files/shipped.ts";
import { type Crew, MOST_WORKERS, WorkerFailure } from "../../src/forecast/runs/crew.ts";
import { findFairFight } from "../../src/forecast/runs/fair-fight.ts";
import { fairReport, fightReport, playForReport } from "../../src/forecast/runs/report.ts";
import { FEWEST_FIGHTS, MOST_FIGHTS, MOST_SEED } from "../../src/forecast/runs/series.ts";
import { UserError } from "../shared/user-error.ts";
import { type Command, wholeNumber } from "./command.ts";
import { crewOf } from "./crew.ts";
import { readJsonArgument } from "./scenario-file.ts";
import { shipped } from "./shipped.ts";

const MOST_FORECASTS = 100;
/** Printed figures keep this many decimal places, which is finer than any margin. */
const PLACES = 6;

interface Options {
  readonly overrides: { readonly seed?: number; readonly fights?: number };
  readonly workers: number;
  readonly show: Example | number | undefined;
  readonly fair: boolean;
}

function fightNamed(text: string): Example | number {
  if (/^\d+$/.test(text)) return wholeNumber("show", text, MOST_FIGHTS, 1);
  const plain = text.toLowerCase().replace(/[-_ ]/g, "");
  const example = EXAMPLES.find((name) => name.toLowerCase() === plain);
  if (!example) throw new UserError(`--show takes a fight's number or one of ${EXAMPLES.join(", ")}, not "${text}".`);
  return example;
}

function readOptions(args: string[]): Options & { files: string[] } {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { seed: text, fights: text, workers: text, show: text, fair: { type: "boolean" } },
  });
  const { seed, fights, workers, show, fair = false } = values;
  if (fair && (show ?? fights) !== undefined)
    throw new UserError("--fair chooses its own fights, so it goes with neither --fights nor --show.");
  return {
    files: positionals,
    overrides: {
      ...(seed !== undefined && { seed: wholeNumber("seed", seed, MOST_SEED) }),
      ...(fights !== undefined && { fights: wholeNumber("fights", fights, MOST_FIGHTS, FEWEST_FIGHTS) }),
    },
    workers: workers === undefined ? availableParallelism() : wholeNumber("workers", workers, MOST_WORKERS, 1),
    show: show === undefined ? undefined : fightNamed(show),
    fair,
  };
}

/** Every forecast is read before any is played, so that a fault in the last is told at once. */
function readAll(value: unknown, file: string): ForecastFile[] {
  const all: unknown[] = Array.isArray(value) ? value : [value];
  if (all.length > MOST_FORECASTS)
    throw new UserError(`${file} has ${all.length} forecasts, and the limit is ${MOST_FORECASTS}.`);
  return all.map((input, index) => {
    const place = Array.isArray(value) ? `${file}, forecast ${index + 1}` : file;
    try {
      return readForecast(input, shipped, (doubt) => {
        console.error(`${place}: ${doubt}`);
      });
    } catch (error) {
      throw error instanceof InvalidForecast ? new UserError(`${place}: ${error.message}`) : error;
    }
  });
}

async function fairFights(crew: Crew, { name, encounter, seed, monsters }: ForecastFile): Promise<object> {
  const fair = [];
  for (const monster of monsters) {
    const found = await findFairFight(crew, { encounter: { ...encounter, foes: [monster.creature] }, seed });
    fair.push({ monster: monster.name, ...(found && fairReport(found)) });
  }
  return { name, seed, fair };
}

async function forecast(crew: Crew, file: ForecastFile, show: Options["show"]): Promise<object> {
  const { name, encounter, seed, fights, cast } = file;
  const report = { name, ...(await playForReport(crew, file, fights, cast)) };
  if (show === undefined) return report;
  const number = typeof show === "number" ? show : report.examples[show];
  if (number === undefined) {
    console.error(`None of the ${fights} fights was "${show}".`);
    return { ...report, fight: null };
  }
  return { ...report, fight: fightReport(await crew.ask({ do: "replay", encounter, seed, fight: number - 1 }), cast) };
}

export const run: Command = async (args) => {
  const { files, overrides, workers, show, fair } = readOptions(args);
  const value = await readJsonArgument(files);
  const forecasts = readAll(value, files.join()).map((file) => ({ ...file, ...overrides }));
  const crew = crewOf(workers);
  const reports = [];
  try {
    for (const file of forecasts) reports.push(await (fair ? fairFights(crew, file) : forecast(crew, file, show)));
  } catch (error) {
    if (!(error instanceof WorkerFailure)) throw error;
    throw new UserError(`A worker failed: ${error.message}. With --workers 1 the command needs none.`);
  } finally {
    crew.dismiss();
  }
  const rounded = (_: string, each: unknown): unknown => (typeof each === "number" ? +each.toFixed(PLACES) : each);
  console.log(JSON.stringify(Array.isArray(value) ? reports : reports[0], rounded, 2));
  return 0;
};
