/** The import window's actors from another system, from their files to the world. It is fetched with the first file. */
import { Batch, documentsInBytes, sizeProblem } from "../../convert/batch.ts";
import { type Documents, documentsInJson, refused } from "../../convert/documents.ts";
import type { Shelf } from "../../convert/furnish.ts";
import { MOST_ACTORS } from "../../convert/model/limits.ts";
import { problemText } from "../../convert/wording.ts";
import { inform, t, warn } from "../../foundry/core/i18n.ts";
import { Queue } from "../../foundry/core/queue.ts";
import { bringOver, settingWith, shelfFor } from "../../foundry/setup/import-actors.ts";
import { quote } from "../../statblock/model/warnings.ts";
import type { ArrivalsView, ArrivalView } from "../contexts/arrivals.ts";
import { arrivalView } from "./importer-arrival-view.ts";
import { type Plan, plansFor, type Row, rowOf } from "./importer-plan.ts";

const MOST_FILES_LISTED = 100;
/** How long it reads before the page is let draw. */
const STRETCH_MS = 250;
const AT_ONCE = 20;
const OVER_THE_LIMIT = refused({ code: "tooManyActors", words: { limit: MOST_ACTORS } });

interface Input {
  readonly name: string;
  readonly read: () => Promise<Documents>;
}

async function documentsInFile(file: File): Promise<Documents> {
  const problem = /\.ya?ml$/i.test(file.name) ? ({ code: "yaml" } as const) : sizeProblem(file.size);
  if (problem) return refused(problem);
  // A folder that is dropped looks like a file until it is read.
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? documentsInBytes(new Uint8Array(bytes)) : refused({ code: "unopened" });
}

function twinText({ twin, row }: Plan): string {
  if (twin) return t("Convert.twin", { name: twin.name });
  return row.isRepeat ? t("Convert.repeated") : "";
}

export class Arrivals {
  /** Draws it again, in whichever window is open. */
  onChange: () => Promise<unknown> = () => Promise.resolve();
  readonly #batch = new Batch();
  readonly #files: { name: string; count: number }[] = [];
  readonly #seen = new Set<string>();
  #rows: Row[] = [];
  #shelf: Shelf = () => undefined;
  #progress: { step: "reading" | "making"; done: number; total: number } | null = null;
  #drawnAt = 0;
  #waiting = 0;
  readonly #queue = new Queue();

  addFiles(files: readonly File[]): Promise<void> {
    return this.#inTurn(() =>
      this.#read(files.map((file) => ({ name: file.name, read: () => documentsInFile(file) }))),
    );
  }

  addText(text: string): Promise<void> {
    const problem = sizeProblem(text.length);
    const read = (): Promise<Documents> => Promise.resolve(problem ? refused(problem) : documentsInJson(text));
    return this.#inTurn(() => this.#read([{ name: t("Convert.files.pasted"), read }]));
  }

  choose(id: number, wish: string): void {
    for (const row of this.#rows) if (row.id === id) row.wish = wish;
  }

  chooseForTwins(wish: string): void {
    for (const { row, twin } of plansFor(this.#rows)) if (twin) row.wish = wish;
  }

  /** Whether all that was asked for is now in the world, and no more files have come. What is made leaves the list, so that no second try repeats it. */
  make(): Promise<boolean> {
    return this.#inTurn(async () => {
      const orders = plansFor(this.#rows).filter(({ choice }) => choice !== "skip");
      const made = new Set<Row>();
      await this.#tell("making", 0, orders.length);
      await bringOver(orders, this.#shelf, (tried, few) => {
        for (const { row } of few) made.add(row);
        this.#rows = this.#rows.filter((row) => !made.has(row));
        return this.#tell("making", tried, orders.length);
      });
      const replaced = orders.filter(({ row, over }) => over && made.has(row)).length;
      const missed = orders.filter(({ row }) => !made.has(row));
      if (made.size) inform(t("Convert.done", { added: made.size - replaced, replaced }));
      if (orders.some(({ row, over }) => row.type === "character" && !over && made.has(row)))
        inform(t("Convert.owners"));
      if (missed.length) warn(t("Convert.refused", { names: quote(missed.map(({ row }) => row.name).join(", ")) }));
      return !missed.length && this.#waiting === 1;
    });
  }

  view(shown: number): ArrivalsView {
    const { problems, others } = this.#batch;
    const progress = this.#progress;
    // While it is at work only the progress is drawn.
    const plans = progress ? [] : plansFor(this.#rows);
    const count = (...choices: Plan["choice"][]): number =>
      plans.filter(({ choice }) => choices.includes(choice)).length;
    const tally = { add: count("add", "copy"), replace: count("replace"), skip: count("skip") };
    const faulty = new Set(problems.map(({ file }) => file));
    const isEmpty = !progress && !plans.length && !problems.length;
    return {
      files: this.#files.slice(0, MOST_FILES_LISTED).map((file) => ({ ...file, isFaulty: faulty.has(file.name) })),
      moreFiles: Math.max(0, this.#files.length - MOST_FILES_LISTED),
      problems: isEmpty ? [t("Convert.none")] : [...new Set(problems.map((problem) => problemText(t, problem)))],
      passedOver: others ? t("Convert.others", { count: others }) : "",
      actors: plans.slice(0, shown).map((plan) => this.#actorView(plan)),
      unshown: Math.max(0, plans.length - shown),
      twins: plans.filter(({ twin }) => twin).length,
      tally: progress ? t(`Convert.${progress.step}`, { ...progress }) : t("Convert.tally", tally),
      progress,
      isReady: tally.add + tally.replace > 0,
    };
  }

  #actorView(plan: Plan): ArrivalView {
    const { row, choice, choices } = plan;
    return {
      ...arrivalView(row.conversion, settingWith(this.#shelf)),
      id: row.id,
      choice,
      choices: Object.fromEntries(choices.map((each) => [each, t(`Convert.choice.${each}`)])),
      isSkipped: choice === "skip",
      twin: twinText(plan),
    };
  }

  /** One job at a time: files may be dropped while others are being read, or made. */
  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    this.#waiting++;
    return this.#queue.add(() =>
      job().finally(() => {
        this.#waiting--;
        this.#progress = null;
        return this.onChange();
      }),
    );
  }

  async #tell(step: "reading" | "making", done: number, total: number): Promise<void> {
    const isFirst = this.#progress === null;
    this.#progress = { step, done, total };
    if (!isFirst && performance.now() - this.#drawnAt < STRETCH_MS) return;
    await this.onChange();
    await new Promise((drawn) => setTimeout(drawn));
    this.#drawnAt = performance.now();
  }

  async #read(inputs: readonly Input[]): Promise<void> {
    const batch = this.#batch;
    const before = batch.sources.length;
    let isFull = false;
    for (let from = 0; from < inputs.length; from += AT_ONCE) {
      await this.#tell("reading", from, inputs.length);
      const few = inputs.slice(from, from + AT_ONCE);
      const found: Documents[] = isFull ? [] : await Promise.all(few.map(({ read }) => read()));
      for (const [at, { name }] of few.entries()) {
        const count = batch.sources.length;
        if (!batch.add(name, found[at] ?? OVER_THE_LIMIT)) isFull = true;
        this.#files.push({ name, count: batch.sources.length - count });
      }
    }
    const rows: Row[] = [];
    for (const [at, source] of batch.sources.slice(before).entries()) {
      await this.#tell("reading", at, batch.sources.length - before);
      const conversion = batch.convert(source);
      if (!conversion) continue;
      const key = conversion.origin ? `${conversion.origin} ${conversion.name}` : JSON.stringify(source.actor.value);
      rows.push(rowOf(conversion, before + at, this.#seen.has(key)));
      this.#seen.add(key);
    }
    this.#shelf = await shelfFor([...this.#rows, ...rows].map(({ conversion }) => conversion));
    this.#rows = [...this.#rows, ...rows];
  }
}
