import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { UserError } from "../shared/user-error.ts";
import { TableError } from "../table/server/errors.ts";
import { startTable, type TableOptions } from "../table/server/start.ts";
import { type Command, typedPath, wholeNumber } from "./command.ts";

const DEFAULT_PORT = "30013";
const built = (name: string): string => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

function readOptions(args: string[]): TableOptions {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: DEFAULT_PORT },
      data: { type: "string", default: ".table" },
      generation: { type: "string", default: "14" },
      delay: { type: "string", default: "0" },
      empty: { type: "boolean", default: false },
    },
  });
  const generation = Number(values.generation);
  if (generation !== 13 && generation !== 14)
    throw new UserError(`--generation takes 13 or 14, not "${values.generation}".`);
  if (values.data === "") throw new UserError("--data takes the name of a folder.");
  return {
    systemDir: built("system"),
    clientDir: built("table"),
    dataDir: typedPath(values.data),
    port: wholeNumber("port", values.port, 65535),
    generation,
    delay: wholeNumber("delay", values.delay, 60_000),
    empty: values.empty,
  };
}

export const run: Command = async (args) => {
  const options = readOptions(args);
  try {
    const table = await startTable(options);
    // The listeners stay, because npm and the terminal may each pass on the same Ctrl+C.
    const stopped = new Promise((resolve) =>
      process.on("SIGINT", resolve).on("SIGTERM", resolve).on("SIGHUP", resolve),
    );
    console.log(
      `The practice table is ready at ${table.url}/\nIts world is kept in ${options.dataDir}. Press Ctrl+C to stop.`,
    );
    await stopped;
    await table.close();
    return 0;
  } catch (error) {
    throw error instanceof TableError ? new UserError(error.message) : error;
  }
};
