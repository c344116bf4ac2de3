import type { AnyObject } from "fvtt-types/utils";
import { inBackground, inform, t } from "../../foundry/i18n.ts";
import { createMonsters, MOST_TOKENS } from "../../foundry/setup/import-monsters.ts";
import { templatePath } from "../../foundry/system.ts";
import { SIZES } from "../../rules/model/item.ts";
import { Paste } from "./paste.ts";
import { readingView } from "./reading-view.ts";
import { type Commands, type Control, type Listeners, SetupWindow, valueOf } from "./window.ts";

const TYPING_PAUSE_MS = 120;
const PAGE = 40;
const MOST_NAMED = 5;

/** Shows how pasted stat blocks were read, lets the GM correct the guesses, and makes the monsters. */
export class ImporterWindow extends SetupWindow {
  static override DEFAULT_OPTIONS = {
    id: "wpg-importer",
    classes: ["wpg-importer"],
    window: { title: "WPG.Importer.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 960, height: 680 },
  };

  /** The text is a part of its own that is drawn once, so that the caret and the undo history stay. */
  static override PARTS = {
    paste: { template: templatePath("windows/importer-paste") },
    preview: { template: templatePath("windows/importer-preview"), scrollable: [""] },
    buttons: { template: templatePath("windows/importer-buttons") },
  };

  readonly #paste = new Paste();
  #text = "";
  #place = true;
  #shown = PAGE;

  protected readonly commands: Commands = {
    create: () => this.once(() => this.#create()),
    more: () => {
      this.#shown += PAGE;
      return this.refresh();
    },
  };

  override refresh(): Promise<unknown> {
    if (this.#text !== this.#paste.text) this.#paste.read(this.#text);
    return this.render({ parts: ["preview", "buttons"] });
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

  protected view(): AnyObject {
    const { creatures, problem } = this.#paste;
    const scene = game.scenes.viewed;
    const tokens = scene && this.#place ? creatures.reduce((sum, { count }) => sum + count, 0) : 0;
    return {
      text: this.#text,
      problem: problem && t(`Importer.problem.${problem}`),
      creatures: creatures.slice(0, this.#shown).map(readingView),
      unshown: Math.max(0, creatures.length - this.#shown),
      sizes: Object.fromEntries(SIZES.map((size) => [size, t(`Importer.sizes.${size}`)])),
      scene: scene?.name,
      place: this.#place,
      tally: creatures.length
        ? t("Importer.tally", { actors: creatures.length, tokens: Math.min(tokens, MOST_TOKENS) })
        : "",
    };
  }

  #typed(control: Control): void {
    if (control.type !== "textarea") return;
    this.#text = control.value;
    this.#refreshSoon();
  }

  async #changed(control: Control): Promise<void> {
    const { creature, field } = control.dataset;
    if (!field) return;
    if (field === "place") this.#place = valueOf(control) === true;
    else this.#paste.correct(Number(creature), field, valueOf(control));
    // Drawing again as the name is left would swallow the click that left it.
    if (field !== "name") await this.refresh();
  }

  async #create(): Promise<void> {
    await this.refresh();
    const actors = await createMonsters(this.#paste.creatures, this.#place ? game.scenes.viewed : null);
    if (!actors.length) return;
    const names = actors.map(({ name }) => name).join(", ");
    inform(
      actors.length > MOST_NAMED ? t("Importer.madeMany", { count: actors.length }) : t("Importer.made", { names }),
    );
    if (actors.length === this.#paste.creatures.length) await this.close();
  }
}
