/** A reason why the table cannot start, which its user can mend. */
export class TableError extends Error {}

export const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");
