import { createReadStream } from "node:fs";
import { decodeText, isText, undecodedIn } from "../../src/text/decode.ts";
import { causeOf } from "../shared/error-code.ts";
import { UserError } from "../shared/user-error.ts";
import { typedPath } from "./command.ts";

const MEGABYTE = 1024 * 1024;
export const MOST_BYTES = 32 * MEGABYTE;

/** Stops at the limit, since a pipe may never end. */
export async function bytesOf(file: string, most = MOST_BYTES): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  const stream: AsyncIterable<Buffer> = file === "-" ? process.stdin : createReadStream(typedPath(file));
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > most) throw new UserError(`it is over the limit of ${most / MEGABYTE} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads the one FILE that a command takes; `-` is standard input. */
export async function readFileArgument(args: string[]): Promise<string> {
  const [file] = args;
  if (file === undefined || args.length > 1) throw new UserError("Give one FILE to read, or - for standard input.");
  const bytes = await bytesOf(file).catch((error: unknown) => {
    throw new UserError(`Cannot read ${file}: ${causeOf(error)}.`);
  });
  const text = decodeText(bytes);
  if (!isText(text))
    throw new UserError(
      `Cannot read ${file}: it is not text, or it is UTF-16 with no byte-order mark. Save it as UTF-8.`,
    );
  for (const { line, column, code } of undecodedIn(text))
    console.error(`${file}, line ${line}, column ${column}: a character did not decode (${code}).`);
  return text;
}
