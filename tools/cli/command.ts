import { resolve } from "node:path";
import { causeOf, codeOf } from "../shared/error-code.ts";
import { UserError } from "../shared/user-error.ts";

/** Runs one subcommand with its own arguments, and gives the exit code. */
export type Command = (args: string[]) => Promise<number>;

/** What to tell the user of an error. Undefined if it is the program's own fault. */
function complaintOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof UserError || codeOf(error).startsWith("ERR_PARSE_ARGS")) return error.message;
  return "syscall" in error && "path" in error ? `Cannot use ${String(error.path)}: ${causeOf(error)}.` : undefined;
}

export async function exitCodeOf(work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    const complaint = complaintOf(error);
    if (complaint === undefined) throw error;
    console.error(complaint);
    return 1;
  }
}

/** `npm run` moves to the project's root, but a typed path means the folder that the user is in. */
export function typedPath(path: string): string {
  const typedIn =
    process.env["npm_command"] === "run" ||
    process.env["npm_command"] === "run-script" ||
    process.env["npm_command"] === "start";
  return resolve((typedIn ? process.env["INIT_CWD"] : undefined) ?? ".", path);
}

export function wholeNumber(flag: string, text: string, max: number, min = 0): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UserError(`--${flag} takes a whole number from ${min} to ${max}, not "${text}".`);
}
