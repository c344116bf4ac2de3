import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { decodeText } from "../../src/foundry/setup/decode-text.ts";
import { codeOf } from "../error-code.ts";
import { typedPath, UserError } from "./command.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

/** Reads the one FILE that a command takes; `-` is standard input. */
export async function readFileArgument(args: string[]): Promise<string> {
  const [file] = args;
  if (file === undefined || args.length > 1) throw new UserError("Give one FILE to read, or - for standard input.");
  try {
    return decodeText(await (file === "-" ? buffer(process.stdin) : readFile(typedPath(file))));
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${CAUSES[codeOf(error)] ?? String(error)}.`);
  }
}
