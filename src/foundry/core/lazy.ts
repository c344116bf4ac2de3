import { t } from "./i18n.ts";

/** A part of the script that a client fetches only when it first needs it. */
export class Lazy<Part> {
  /** Null until it has arrived. */
  now: Part | null = null;
  #loading: Promise<Part> | null = null;

  constructor(private readonly fetch: () => Promise<Part>) {}

  /** A failure is in words that the user can act on, and the next call tries again. */
  load(): Promise<Part> {
    return (this.#loading ??= this.fetch().then(
      (part) => (this.now = part),
      (cause: unknown) => {
        this.#loading = null;
        throw new Error(t("Notice.notFetched"), { cause });
      },
    ));
  }

  /** Once it has arrived, the job starts at once, and so sees the selection and targets of this very moment. */
  async use<Result>(job: (part: Part) => Result | Promise<Result>): Promise<Result> {
    return job(this.now ?? (await this.load()));
  }
}
