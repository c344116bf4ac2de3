/** All that the party's sheet shows and does. It is fetched when one is first opened. */
import * as v from "valibot";
import { keysOf } from "../../engine/records.ts";
import { inBackground, t, warn } from "../../foundry/core/i18n.ts";
import { readStoredJson } from "../../foundry/core/stored-json.ts";
import { isParty, partyDataOf } from "../../foundry/data/sheets.ts";
import { placeMembers } from "../../foundry/edits/roster.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { membersOf } from "../../foundry/world/party.ts";
import { dropOn } from "../commands/give.ts";
import type { PartyView } from "../contexts/party.ts";
import { whileBusy } from "../rendering/busy.ts";
import { templatePath } from "../rendering/templates.ts";
import { LiveForm } from "../sheets/form/live-form.ts";
import { watchStory } from "../story/presses.ts";
import { PARTY_COMMANDS } from "./commands.ts";
import { knownAs } from "./members.ts";
import { PARTY_TABS, type PartyTab, partyView } from "./party-view.ts";
import { watchMembers } from "./watch-members.ts";

interface Sheet {
  readonly actor: Actor.Implementation;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

const Dragged = v.object({ type: v.picklist(["Actor", "Item"]), uuid: v.string() });
const STEPS: Partial<Record<string, number>> = { forward: -1, back: 1 };
const PARTIALS = ["button", "person", "measure", "march", "retainers", "loot"] as const;

export function loadPartyPartials(): Promise<unknown> {
  return foundry.applications.handlebars.loadTemplates(PARTIALS.map((name) => templatePath(`party/${name}`)));
}

export class PartyForm {
  readonly live: LiveForm;
  #tab: PartyTab = "march";
  #announcement = "";
  #body: HTMLElement | null = null;
  #unwatch = (): void => undefined;

  constructor(private readonly sheet: Sheet) {
    this.live = new LiveForm(sheet, (entered) => this.live.scribe.write(sheet.actor, entered));
  }

  view(): PartyView | null {
    const { actor, isEditable } = this.sheet;
    const data = partyDataOf(actor);
    return data && { ...partyView(actor, data, this.#tab, isEditable), announcement: this.#announcement };
  }

  /** False if nothing is on show yet, so that the sheet must insert this rendering. */
  redraw(rendered: Record<string, HTMLElement>): boolean {
    const focused = this.#body?.querySelector<HTMLElement>(":focus");
    if (this.live.redraw(rendered)) {
      // A row that moves loses the focus, and the next press of the key must move it again.
      focused?.focus({ preventScroll: true });
      return true;
    }
    this.#unwatch();
    this.#unwatch = watchMembers(this.sheet);
    this.#body = rendered["body"] ?? null;
    if (this.#body) this.#listen(this.#body);
    return false;
  }

  /** Core disables every button for one who cannot edit the party, but what these ask goes to the referee. */
  enableButtons(): void {
    for (const button of this.#body?.querySelectorAll<HTMLButtonElement>("button:is([data-command], [data-story])") ??
      [])
      button.disabled = false;
  }

  closing(): void {
    this.live.closing();
    this.#unwatch();
  }

  #listen(body: HTMLElement): void {
    watchStory(body);
    body.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest<HTMLElement>("[data-command]");
      if (button) inBackground(this.#press(button));
    });
    body.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    // Core takes no drop from one who cannot edit the party, and would copy an item that should move.
    body.addEventListener("drop", (event) => {
      const dragged = readStoredJson(Dragged, event.dataTransfer?.getData("text/plain"));
      if (!dragged) return;
      event.preventDefault();
      event.stopPropagation();
      const place = (event.target as Element).closest<HTMLElement>("[data-place]")?.dataset["place"];
      inBackground(this.live.inTurn(() => this.#receive(dragged, Number(place ?? Infinity) - 1)));
    });
  }

  async #press(button: HTMLElement): Promise<void> {
    const { command = "", value = "" } = button.dataset;
    const { actor } = this.sheet;
    const [step, name] = [STEPS[command], keysOf(PARTY_COMMANDS).find((each) => each === command)];
    if (command === "showTab") {
      this.#tab = PARTY_TABS.find((tab) => tab === value) ?? this.#tab;
      await this.sheet.render();
    } else if (actor.pack && command !== "openItem") warn(t("Notice.inCompendium", { name: actor.name }));
    else if (step) await this.live.inTurn(() => this.#step(value, step));
    else if (name)
      await whileBusy(button, async () => {
        // The click may have just left a field, and must act on what was typed there.
        await this.live.inTurn(() => Promise.resolve());
        await PARTY_COMMANDS[name](actor, value);
      });
  }

  async #step(uuid: string, step: number): Promise<void> {
    const members = membersOf(this.sheet.actor);
    const from = members.findIndex((member) => member.uuid === uuid);
    const member = members[from];
    if (member && members[from + step]) await this.#place(member, from + step);
  }

  async #place(member: Actor.Implementation, place: number): Promise<void> {
    const { actor } = this.sheet;
    const others = membersOf(actor).filter((other) => other !== member).length;
    const words = { name: knownAs(member).name, place: Math.min(place, others) + 1, of: others + 1 };
    this.#announcement = t("Party.placed", words);
    await placeMembers(actor, [member], place);
  }

  async #receive({ type, uuid }: v.InferOutput<typeof Dragged>, place: number): Promise<void> {
    const { actor, isEditable } = this.sheet;
    if (type === "Item") {
      const item = await fromUuid<Item.Implementation>(uuid);
      if (item instanceof Item && item.parent !== actor) await dropOn(actor, item);
      return;
    }
    const dropped = findParticipant(uuid)?.actor;
    if (!isEditable) warn(t("Party.notYours"));
    else if (!dropped || dropped.isToken) warn(t("Party.notInWorld"));
    else if (isParty(dropped)) warn(t("Party.nested"));
    else await this.#place(dropped, place);
  }
}
