/** A reason why the table cannot start, which its user can mend. */
export class TableError extends Error {}
