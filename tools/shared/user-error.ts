/** A mistake that the user can mend: it is printed without a stack trace. */
export class UserError extends Error {}
