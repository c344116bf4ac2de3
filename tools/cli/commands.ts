import { UserError } from "../shared/user-error.ts";
import { type Command, exitCodeOf } from "./command.ts";

/** Loaded on demand, so that `replay` does not pay for the server's native module. */
const COMMANDS: Record<string, { usage: string; load: () => Promise<{ run: Command }> }> = {
  replay: { usage: "FILE", load: () => import("./replay.ts") },

  odds: { usage: "FILE", load: () => import("./odds.ts") },

  forecast: {
    usage: "FILE [--seed N] [--fights N] [--workers N] [--show FIGHT] [--fair]",
    load: () => import("./forecast.ts"),
  },

  statblock: { usage: "FILE [--format NAME]", load: () => import("./statblock.ts") },

  convert: { usage: "FILE... [--out FILE]", load: () => import("./convert.ts") },

  table: {
    usage: "[--port N] [--data DIR] [--generation 13|14] [--delay MS] [--empty]",
    load: () => import("./table.ts"),
  },

  install: { usage: "[FOUNDRY_DATA_DIR]", load: () => import("./install.ts") },
};

const USAGE = Object.entries(COMMANDS)
  .map(([name, { usage }]) => `  what-price-glory ${name} ${usage}`)
  .join("\n");

async function dispatch([name = "--help", ...args]: string[]): Promise<number> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (name === "--help" || name === "-h" || (command && args.includes("--help"))) {
    console.log(`Usage:\n${USAGE}`);
    return 0;
  }
  if (!command) throw new UserError(`There is no command "${name}". Usage:\n${USAGE}`);
  return (await command.load()).run(args);
}

/** Runs the command that the arguments name, and gives its exit code. */
export const main: Command = (args) => exitCodeOf(() => dispatch(args));
