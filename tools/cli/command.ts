import { resolve } from "node:path";

/** Runs one subcommand with its own arguments, and gives the exit code. */
export type Command = (args: string[]) => Promise<number>;

/** A mistake that the user can mend: it is printed without a stack trace. */
export class UserError extends Error {}

export function isUserError(error: unknown): error is Error {
  if (error instanceof UserError) return true;
  return error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
}

/** `npm run` moves to the project's root, but a typed path means the folder that the user is in. */
export function typedPath(path: string): string {
  const typedIn =
    process.env["npm_command"] === "run" ||
    process.env["npm_command"] === "run-script" ||
    process.env["npm_command"] === "start";
  return resolve((typedIn ? process.env["INIT_CWD"] : undefined) ?? ".", path);
}
