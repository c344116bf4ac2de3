import { format } from "node:util";
import { vi } from "vitest";
import { main } from "../../tools/cli/commands.ts";

/** What a command prints, and its exit code, without the cost of a process. */
export async function captured(work: () => Promise<number>) {
  const printed = { stdout: "", stderr: "" };
  const spies = [
    vi.spyOn(console, "log").mockImplementation((...parts) => (printed.stdout += `${format(...parts)}\n`)),
    vi.spyOn(console, "error").mockImplementation((...parts) => (printed.stderr += `${format(...parts)}\n`)),
  ];
  try {
    return { status: await work(), ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export const command = (...args: string[]) => captured(() => main(args));
