import type { AnyObject } from "fvtt-types/utils";
import { inBackground, inform, t, warn } from "../../foundry/core/i18n.ts";
import { createMonsters, monsterSource, MOST_TOKENS, refusalText } from "../../foundry/setup/import-monsters.ts";
import { SIZES } from "../../rules/model/stature.ts";
import { toMonster } from "../../statblock/to-monster.ts";
import type { ImporterView } from "../contexts/importer.ts";
import { FAIR_FIGHT } from "../forecast/load.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { chooseFiles, takeDroppedFiles } from "../windows/file-chooser.ts";
import { confirmPower, editPower, showEntries } from "../windows/importer-edits.ts";
import { fieldId } from "../windows/importer-fields.ts";
import { Intake, jsonIn } from "../windows/importer-intake.ts";
import { Paste } from "../windows/paste.ts";
import { readingView } from "../windows/reading-view.ts";
import {
  type Commands,
  controlValue,
  type Listeners,
  type RenderOptions,
  SetupWindow,
  type WindowControl,
} from "../windows/window.ts";

const TYPING_PAUSE_MS = 120;
const PAGE = 40;
const MOST_NAMED = 5;

/** Outlasts the window until its monsters are made, so that a stray Escape loses no text and no correction. */
let unfinished: Paste | undefined;
const intake = new Intake();

/** The text is a part of its own that is drawn once, so that the caret and the undo history stay. */
const PARTS = {
  paste: { template: templatePath("windows/importer-paste") },
  files: { template: templatePath("windows/importer-files") },
  preview: {
    template: templatePath("windows/importer-preview"),
    templates: [templatePath("windows/importer-field"), templatePath("windows/importer-arrivals")],
    scrollable: [""],
  },
  buttons: { template: templatePath("windows/importer-buttons") },
};

/** Shows how pasted stat blocks, or another system's actors, were read, and makes them once the GM has checked them. */
export class ImporterWindow extends SetupWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: "wpg-importer",
    classes: ["wpg-importer"],
    window: { title: "WPG.Importer.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 960, height: 680 },
  };

  static override PARTS = PARTS;

  readonly #paste = (unfinished ??= new Paste());
  #text = intake.json ?? this.#paste.text;
  readonly #switches = { place: true, hidden: true };
  #shown = PAGE;

  protected readonly commands: Commands = {
    create: () => this.once(() => this.#create()),
    bringOver: () => this.once(() => this.#bringOver()),
    chooseFiles: () => {
      chooseFiles(this.element, { multiple: true, accept: ".json,.db,application/json" }, (files) =>
        this.#addFiles(files),
      );
    },
    clearFiles: () => {
      intake.files = null;
      return this.#refreshAt("wpg-files-choose");
    },
    twins: (wish) => {
      intake.shown?.chooseForTwins(wish);
      return this.#refreshAt(`wpg-twins-${wish}`);
    },
    more: () => {
      this.#shown += PAGE;
      return this.refresh();
    },
    correct: (index) => this.#toggle(Number(index)),
    fairFight: (index) => this.#findFairFight(Number(index)),
    changePower: async (place) => {
      const id = await editPower(this.#paste, place);
      if (id && this.rendered) await this.#refreshAt(id);
    },
    addAttack: async (index) => {
      const prefix = this.#paste.drafts[Number(index)]?.addAttack() ?? "";
      await this.#refreshAt(fieldId(Number(index), `${prefix}-name`));
    },
    removeAttack: async (value) => {
      const [index = "", prefix = ""] = value.split(" ");
      this.#paste.drafts[Number(index)]?.removeAttack(prefix);
      await this.#refreshAt(fieldId(Number(index), "add"));
    },
  };

  override refresh(): Promise<unknown> {
    this.#catchUp();
    return this.render({ parts: ["files", "preview", "buttons"] });
  }

  protected override async _onFirstRender(context: AnyObject, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    takeDroppedFiles(this.element, (files) => this.#addFiles(files));
    intake.onChange = () => (this.rendered ? this.refresh() : Promise.resolve());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#catchUp();
  }

  #catchUp(): void {
    const json = jsonIn(this.#text);
    const blocks = json === null ? this.#text : "";
    if (blocks !== this.#paste.text) this.#paste.read(blocks);
    inBackground(intake.setJson(json));
  }

  async #addFiles(files: readonly File[]): Promise<void> {
    this.#shown = PAGE;
    await intake.addFiles(files);
  }

  /** The window stays open if a stat block is still waiting in it. */
  async #bringOver(): Promise<void> {
    this.#catchUp();
    const arrivals = intake.shown;
    if (!(await arrivals?.make()) || arrivals !== intake.shown) return;
    if (arrivals === intake.files) intake.files = null;
    else this.#text = "";
    if (this.#text.trim()) await this.refresh();
    else await this.close();
  }

  readonly #refreshSoon = foundry.utils.debounce(() => {
    inBackground(this.refresh());
  }, TYPING_PAUSE_MS);

  protected override readonly listeners: Listeners = {
    input: (control) => {
      this.#typed(control);
    },
    change: (control) => this.#changed(control),
  };

  protected view(): ImporterView {
    const { drafts, refusal } = this.#paste;
    return {
      text: this.#text,
      arrivals: intake.shown?.view(this.#shown) ?? null,
      hasFiles: intake.files !== null,
      problem: refusal && refusalText(refusal),
      creatures: drafts.slice(0, this.#shown).map(readingView),
      unshown: Math.max(0, drafts.length - this.#shown),
      sizes: Object.fromEntries(SIZES.map((size) => [size, t(`Importer.sizes.${size}`)])),
      scene: game.scenes.viewed?.name,
      ...this.#switches,
      ...this.#tally(),
    };
  }

  get #scene(): Scene.Implementation | null | undefined {
    return this.#switches.place ? game.scenes.viewed : null;
  }

  #tally(): { tally: string; crowded: boolean } {
    const { creatures } = this.#paste;
    const tokens = this.#scene ? creatures.reduce((sum, { count }) => sum + count, 0) : 0;
    if (tokens > MOST_TOKENS)
      return { tally: t("Importer.tooManyTokens", { tokens, limit: MOST_TOKENS }), crowded: true };
    return { tally: creatures.length ? t("Importer.tally", { actors: creatures.length, tokens }) : "", crowded: false };
  }

  async #refreshAt(id: string): Promise<void> {
    await this.refresh();
    this.focusOn(`#${id}`);
  }

  #typed(control: WindowControl): void {
    const { creature, field, power, arrival } = control.dataset;
    if (power ?? arrival) return;
    if (field) {
      this.#paste.drafts[Number(creature)]?.correct(field, String(controlValue(control)));
      return;
    }
    this.#text = control.value;
    this.#refreshSoon();
  }

  async #changed(control: WindowControl): Promise<void> {
    const { creature, field, power, arrival } = control.dataset;
    if (power) {
      confirmPower(this.#paste, power, controlValue(control) === true);
      return this.#refreshAt(control.id);
    }
    if (arrival) {
      intake.shown?.choose(Number(arrival), control.value);
      return this.#refreshAt(control.id);
    }
    if (!field) return;
    if (field === "place" || field === "hidden") this.#switches[field] = controlValue(control) === true;
    else this.#typed(control);
    if (control.type.startsWith("text")) this.#update(Number(creature));
    else await this.refresh();
  }

  /** Shows what an entry did, in place: drawing again as a field is left would swallow the click that left it. */
  #update(index: number): void {
    const draft = this.#paste.drafts[index];
    if (!draft?.open) return;
    showEntries(this.element, draft, index);
    const { tally, crowded } = this.#tally();
    const status = this.element.querySelector(".wpg-tally");
    status?.replaceChildren(tally);
    status?.classList.toggle("wpg-problem", crowded);
  }

  /** A form with a bad entry stays open, so that no entry is dropped unseen. */
  async #toggle(index: number): Promise<void> {
    const draft = this.#paste.drafts[index];
    if (!draft) return;
    const [faulty] = draft.faults.keys();
    draft.open = !draft.open || faulty !== undefined;
    this.#shown = Math.max(this.#shown, index + 1);
    await this.#refreshAt(fieldId(index, faulty ?? "correct"));
  }

  async #findFairFight(index: number): Promise<void> {
    const draft = this.#paste.drafts[index];
    if (draft?.faults.size) {
      warn(t("Importer.mendFirst"));
      await this.#toggle(index);
    } else if (draft)
      await FAIR_FIGHT.use(({ againstSource }) => againstSource(monsterSource(toMonster(draft.reading))));
  }

  async #create(): Promise<void> {
    await this.refresh();
    const { drafts, creatures } = this.#paste;
    const faulty = drafts.findIndex(({ faults }) => faults.size > 0);
    const { tally, crowded } = this.#tally();
    if (faulty >= 0 || crowded) {
      warn(faulty >= 0 ? t("Importer.mendFirst") : tally);
      return this.#toggle(faulty);
    }
    const actors = await createMonsters(creatures, this.#scene, this.#switches.hidden);
    if (!actors.length) return;
    const names = actors.map(({ name }) => name).join(", ");
    inform(
      actors.length > MOST_NAMED ? t("Importer.madeMany", { count: actors.length }) : t("Importer.made", { names }),
    );
    if (actors.length < creatures.length) return;
    unfinished = undefined;
    await this.close();
  }
}
