import type { AnyObject } from "fvtt-types/utils";
import { t, warn } from "../../foundry/core/i18n.ts";
import type { FirstRoll } from "../../foundry/edits/new-character.ts";
import { ABILITY_SCORES } from "../../rules/model/stature.ts";
import type { MakerView } from "../contexts/town.ts";
import { showSheet } from "../rendering/show-sheet.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { PatchedWindow } from "../windows/patched-window.ts";
import type { Commands, Listeners } from "../windows/window.ts";
import { ALIGNMENTS, Draft, fetchMakings } from "./draft.ts";
import { makerView } from "./maker-view.ts";
import { obstacleTo, realise, tell } from "./new-character.ts";
import { openShop } from "./shop-window.ts";

const PARTS = { body: { template: templatePath("town/maker") } };

const NEXT_CONTROL = {
  scores: '[data-command="scores"]',
  class: '[data-command="calling"]:enabled',
  means: '[data-command="means"]',
  make: '[data-command="make"]',
};

/** By the UUID of the blank character that each is for; "" for a new actor. */
const makers = new Map<string, MakerWindow>();

/** Makes one character. Until its last click it writes nothing but rolls to the chat. */
class MakerWindow extends PatchedWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: "wpg-maker-{id}",
    classes: ["wpg-maker"],
    window: { title: "WPG.Maker.title", icon: "fa-solid fa-user-plus", resizable: true },
    position: { width: 900, height: 690 },
  };

  static override PARTS = PARTS;

  #player = "";

  constructor(
    private readonly draft: Draft,
    private readonly blank?: Actor.Implementation,
  ) {
    super();
  }

  protected readonly commands: Commands = {
    name: () => {
      this.draft.rollName();
      this.#fillBoxes();
      return this.refresh();
    },
    alignment: (value) => {
      this.draft.alignment = ALIGNMENTS.find((alignment) => alignment === value) ?? "neutral";
      return this.refresh();
    },
    scores: () => this.once(() => this.#roll(this.draft.rollScores())),
    calling: (source) => {
      this.draft.chosen = source;
      return this.refresh();
    },
    spell: (name) => {
      this.draft.chooseSpell(name);
      return this.refresh();
    },
    means: () => this.once(() => this.#roll(this.draft.rollMeans())),
    make: () => this.once(() => this.#make(false)),
    shop: () => this.once(() => this.#make(true)),
    random: (role) => this.once(() => this.#random(role === "retainer")),
  };

  protected override readonly listeners: Listeners = {
    input: ({ name, value }) => {
      const ability = ABILITY_SCORES.find((each) => each === name);
      if (ability) this.draft.typed[ability] = value;
      else if (name === "player") this.#player = value;
      else this.draft.name = value;
      return this.refresh();
    },
  };

  protected view(): MakerView {
    const isGmsNew = game.user.isGM && !this.blank;
    const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ value: id, label: name }));
    const choices = isGmsNew ? [{ value: "", label: t("Maker.noPlayer") }, ...players] : [];
    return {
      ...makerView(this.draft),
      players: choices.map((choice) => ({ ...choice, isChosen: choice.value === this.#player })),
      offersRetainer: isGmsNew,
    };
  }

  protected entered(): void {
    this.#focusOnNext();
  }

  protected override async _onFirstRender(context: AnyObject, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#fillBoxes();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    makers.delete(this.blank?.uuid ?? "");
  }

  /** The template leaves them empty, so that a drawing never overtakes what is being typed. */
  #fillBoxes(): void {
    const texts: Partial<Record<string, string>> = { name: this.draft.name, ...this.draft.typed };
    for (const box of this.element.querySelectorAll("input")) box.value = texts[box.name] ?? "";
  }

  #focusOnNext(): void {
    this.focusOn(NEXT_CONTROL[this.view().next]);
  }

  async #roll(throwing: Promise<FirstRoll[]>): Promise<void> {
    await tell(this.draft, await throwing);
    if (!this.rendered) return;
    this.#fillBoxes();
    await this.refresh();
    this.#focusOnNext();
  }

  async #random(isRetainer: boolean): Promise<void> {
    const { draft } = this;
    const { problem } = this.view();
    if (problem) {
      warn(problem);
      return;
    }
    draft.role = isRetainer ? "retainer" : "character";
    await this.#roll(draft.rollTheRest());
    if (this.rendered) await this.#make(false);
  }

  async #make(keepsGold: boolean): Promise<void> {
    const owner = game.user.isGM ? this.#player : game.user.id;
    const ownership = owner ? { [owner]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
    const actor = await realise(this.draft, { blank: this.blank, ownership, keepsGold });
    if (!actor) return;
    await this.close();
    await showSheet(actor);
    if (keepsGold) await openShop(actor);
  }
}

/** With a blank character, that one is made up, and keeps any name, class and scores that it has been given. */
export async function openMaker(blank?: Actor.Implementation): Promise<void> {
  const obstacle = obstacleTo({ blank });
  if (obstacle) {
    warn(obstacle);
    return;
  }
  const draft = new Draft(await fetchMakings());
  if (blank) draft.startFrom(blank);
  const maker = makers.get(blank?.uuid ?? "") ?? new MakerWindow(draft, blank);
  makers.set(blank?.uuid ?? "", maker);
  await maker.render({ force: true });
}
