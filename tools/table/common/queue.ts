/** Runs jobs one after another. A failure is its own caller's, and does not hold up the next. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.#last.then(job);
    this.#last = Promise.allSettled([done]);
    return done;
  }
}
