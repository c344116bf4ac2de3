import { getSystemErrorMap } from "node:util";

/** Such as ENOENT; blank if it has none. */
export const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");

const CAUSES: Partial<Record<string, string>> = {
  EACCES: "permission was denied",
  EISDIR: "it is a folder",
  ENOENT: "there is no such file",
  ENOSPC: "the disk is full",
  ENOTDIR: "a file stands where a folder should be",
  EEXIST: "a file stands where a folder should be",
  EROFS: "the disk is read-only",
};

/** Why a file could not be read or written, in words and with no code. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  const [, described] = [...getSystemErrorMap().values()].find(([name]) => name === code) ?? [];
  return CAUSES[code] ?? described ?? (error instanceof Error ? error.message : String(error));
}
