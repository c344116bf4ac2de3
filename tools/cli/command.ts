import { resolve } from "node:path";
import { codeOf } from "../error-code.ts";

/** Runs one subcommand with its own arguments, and gives the exit code. */
export type Command = (args: string[]) => Promise<number>;

/** A mistake that the user can mend: it is printed without a stack trace. */
export class UserError extends Error {}

export function isUserError(error: unknown): error is Error {
  return error instanceof UserError || codeOf(error).startsWith("ERR_PARSE_ARGS");
}

/** `npm run` moves to the project's root, but a typed path means the folder that the user is in. */
export function typedPath(path: string): string {
  const typedIn =
    process.env["npm_command"] === "run" ||
    process.env["npm_command"] === "run-script" ||
    process.env["npm_command"] === "start";
  return resolve((typedIn ? process.env["INIT_CWD"] : undefined) ?? ".", path);
}
