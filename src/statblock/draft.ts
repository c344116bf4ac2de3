import { SIZES } from "../rules/model/stature.ts";
import { ATTACK_ENTRIES, NEW_ATTACK } from "./attack-corrections.ts";
import { ENTRIES, type EntryName } from "./corrections.ts";
import { readFigures } from "./creature.ts";
import { type Correctable, type Fault, isFault } from "./correctable.ts";
import { type Choice, PowerChoices, type Proposal, withChoices } from "./power-choices.ts";
import { readPowers } from "./powers/read-powers.ts";
import type { PastedBlock } from "./text/blocks.ts";
import { type Attack, FORMATS, type Guess, KINDS, type Nature, NEEDS, type Reading } from "./model/types.ts";
import { notesOf } from "./to-monster.ts";
import { withTypedNotes } from "./typed-notes.ts";
import type { Warning } from "./model/warnings.ts";

const ENTRY_NAMES = Object.keys(ENTRIES) as EntryName[];

export interface AttackRow {
  /** What its fields' names begin with. It stays the same when another attack is removed. */
  readonly prefix: string;
  readonly attack: Attack;
}

interface Corrected {
  readonly reading: Reading;
  readonly rows: readonly AttackRow[];
  readonly proposals: readonly Proposal[];
  readonly faults: ReadonlyMap<string, Fault>;
}

const ANSWERS: Partial<Record<EntryName | "attacks", readonly string[]>> = {
  name: ["nameGuessed"],
  count: ["tooManyCreatures", "countDisagrees", "countUnclear"],
  ac: ["acUnlikely"],
  hitDice: ["hitDiceFromLevel", "hitDiceFromHp"],
  hp: ["countDisagrees"],
  morale: ["moraleRescaled"],
  speed: ["move", "moveGuessed", "paceGuessed"],
  notes: ["leftover"],
  attacks: ["countVaries", "noDamage", "rangeAmbiguous", "damageUnpaired", "damageUnclaimed"],
};

/** Whether correcting this value settles the warning. */
function answers(name: EntryName | "attacks", warning: Warning): boolean {
  const about = warning.code === "missing" ? warning.field : warning.code;
  return about === name || (ANSWERS[name]?.includes(about) ?? false);
}

function chosen<Value>(value: Value): Guess<Value> {
  return { value, guessed: false };
}

/** Without the kind, which is a guess from the creature's name. */
function attacksAsPrinted({ attacks }: Reading): string {
  return JSON.stringify(attacks.map((attack) => ({ ...attack, kind: null })));
}

/** One block, with what the GM has typed over it. The typed text is what is kept, so the block may be read again. */
export class Draft {
  #block: PastedBlock;
  readonly #typed = new Map<string, string>();
  readonly #removed = new Set<string>();
  readonly #choices = new PowerChoices();
  #added = 0;
  #result: Corrected | undefined;
  /** Whether its fields are on show. */
  open = false;

  constructor(block: PastedBlock) {
    this.#block = block;
  }

  get block(): PastedBlock {
    return this.#block;
  }

  /** Where a value is printed anew, that is meant, and not the correction to the old one. */
  set block(block: PastedBlock) {
    const [before, after] = this.isCorrected ? [this.#block, block].map((each) => readFigures(each, undefined)) : [];
    this.#block = block;
    this.#result = undefined;
    if (!before || !after) return;
    for (const name of ENTRY_NAMES)
      if (ENTRIES[name].show(before) !== ENTRIES[name].show(after)) this.#typed.delete(name);
    if (attacksAsPrinted(before) === attacksAsPrinted(after)) return;
    for (const field of this.#typed.keys()) if (field.startsWith("attack-")) this.#typed.delete(field);
    this.#removed.clear();
  }

  get isCorrected(): boolean {
    return this.#typed.size > 0 || this.#changesAttacks || this.#choices.areMade;
  }

  get reading(): Reading {
    return (this.#result ??= this.#apply()).reading;
  }

  get rows(): readonly AttackRow[] {
    return (this.#result ??= this.#apply()).rows;
  }

  /** Every power that was read, confirmed or not. */
  get proposals(): readonly Proposal[] {
    return (this.#result ??= this.#apply()).proposals;
  }

  choose(key: string, choice: Choice): void {
    this.#choices.choose(key, choice);
    this.#result = undefined;
  }

  /** The entries that cannot be used, by field. The reading has the block's own values for those. */
  get faults(): ReadonlyMap<string, Fault> {
    return (this.#result ??= this.#apply()).faults;
  }

  typed(field: string): string | undefined {
    return this.#typed.get(field);
  }

  correct(field: string, text: string): void {
    this.#typed.set(field, text);
    // The rules count nothing that is undead as humanoid.
    if (text === "true" && field === "undead") this.#typed.delete("humanoid");
    if (text === "true" && field === "humanoid") this.#typed.set("undead", "false");
    this.#result = undefined;
  }

  /** Gives the new attack's prefix. */
  addAttack(): string {
    this.#result = undefined;
    return `added-${this.#added++}`;
  }

  removeAttack(prefix: string): void {
    this.#removed.add(prefix);
    this.#result = undefined;
  }

  get #changesAttacks(): boolean {
    return this.#added + this.#removed.size > 0 || [...this.#typed.keys()].some((field) => field.startsWith("attack-"));
  }

  #corrected<Subject>(
    subject: Subject,
    entries: Record<string, Correctable<Subject>>,
    prefix: string,
    faults: Map<string, Fault>,
  ): Subject {
    return Object.entries(entries).reduce((sofar, [name, { read }]) => {
      const typed = this.#typed.get(prefix + name);
      const change = typed === undefined ? {} : read(typed.trim(), sofar);
      if (!isFault(change)) return { ...sofar, ...change };
      faults.set(prefix + name, change);
      return sofar;
    }, subject);
  }

  #nature(nature: Nature): Nature {
    const flag = (field: "undead" | "humanoid"): Guess<boolean> =>
      this.#typed.has(field) ? chosen(this.#typed.get(field) === "true") : nature[field];
    const pick = <Name>(field: string, names: readonly Name[]): Guess<Name | null> | undefined =>
      this.#typed.has(field) ? chosen(names.find((name) => name === this.#typed.get(field)) ?? null) : undefined;
    const size = SIZES.find((name) => name === this.#typed.get("size"));
    const [undead, kind] = [flag("undead"), pick("kind", KINDS) ?? nature.kind];
    return {
      ...nature,
      undead,
      kind,
      humanoid: undead.value ? { value: false, guessed: undead.guessed } : flag("humanoid"),
      size: size ? chosen(size) : nature.size,
      needs: pick("needs", NEEDS) ?? nature.needs,
    };
  }

  #apply(): Corrected {
    const faults = new Map<string, Fault>();
    const read = readFigures(
      this.#block,
      FORMATS.find((name) => name === this.#typed.get("format")),
    );
    const rows = [
      ...read.attacks.map((attack, at) => ({ prefix: `attack-${at}`, attack })),
      ...Array.from({ length: this.#added }, (_, at) => ({ prefix: `added-${at}`, attack: NEW_ATTACK })),
    ]
      .filter(({ prefix }) => !this.#removed.has(prefix))
      .map(({ prefix, attack }) => ({ prefix, attack: this.#corrected(attack, ATTACK_ENTRIES, `${prefix}-`, faults) }));
    const values = this.#corrected(read, ENTRIES, "", faults);
    const attacks = rows.map(({ attack }) => attack);
    const given = ENTRY_NAMES.filter((name) => this.#typed.get(name)?.trim() && !faults.has(name));
    const attacksGiven = this.#changesAttacks && attacks.length > 0 && attacks.every(({ damage }) => damage !== null);
    const warnings = read.warnings.filter(
      (warning) => !given.some((name) => answers(name, warning)) && !(attacksGiven && answers("attacks", warning)),
    );
    const figures = { ...values, attacks, nature: this.#nature(values.nature), warnings };
    // A red dragon that is given a name of its own is still one.
    const subject = { ...figures, name: read.name || values.name };
    const { powers, reminders } = readPowers(withTypedNotes(this.#block, notesOf(read), notesOf(values)), subject);
    const proposals = this.#choices.proposalsOf(powers);
    return { reading: withChoices(figures, proposals, reminders, this.#typed.has("needs")), rows, proposals, faults };
  }
}
