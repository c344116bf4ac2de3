import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { typedPath, UserError } from "./command.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

/** Windows saves text as UTF-16 or in its own code page as often as in UTF-8. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Reads the one FILE that a command takes; `-` is standard input. */
export async function readFileArgument(args: string[]): Promise<string> {
  const [file] = args;
  if (file === undefined || args.length > 1) throw new UserError("Give one FILE to read, or - for standard input.");
  try {
    return decode(await (file === "-" ? buffer(process.stdin) : readFile(typedPath(file))));
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    throw new UserError(`Cannot read ${file}: ${CAUSES[code] ?? String(error)}.`);
  }
}
