import { CONFIG, CONST } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { strict, strictInstances } from "../core/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { Point } from "../documents/movement.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser } from "../documents/user.ts";
import { h, present } from "../html/dom.ts";
import { isTokenSeen } from "./sight.ts";

/** The viewed scene's tokens, by id. */
export const drawnTokens = new Map<string, Token>();
export const targets = new Set<Token>();

export const placeables = (): Token[] => [...drawnTokens.values()];
export const controlled = (): Token[] => placeables().filter((token) => token.controlled);

export function placeableOf(document: TokenDocument): Token | null {
  const placeable = drawnTokens.get(document.id);
  return placeable?.document === document ? placeable : null;
}

/** A token as it is drawn on the viewed scene. */
export class Token {
  readonly $element = h("button", { type: "button", class: "token" });
  readonly $label = h("span", { class: "token-label" });
  readonly nameplate: { text: string };
  controlled = false;

  constructor(readonly document: TokenDocument) {
    this.$element.dataset["tokenId"] = document.id;
    const read = (): string => this.$label.textContent;
    const write = (text: string): void => {
      this.$label.textContent = text;
      this.#describe();
    };
    this.nameplate = strict("Nameplate", {
      get text(): string {
        return read();
      },
      set text(text: string) {
        write(text);
      },
    });
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }
  get isVisible(): boolean {
    return currentUser().isGM || (!this.document.hidden && (this.document.isOwner || isTokenSeen(this.document)));
  }
  get visible(): boolean {
    return this.isVisible;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled()) if (other !== this) other.release();
    if (this.document.isOwner) this.#setControlled(true);
    return this.controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(state: boolean): void {
    if (this.controlled === state) return;
    this.controlled = state;
    this.$draw();
    Hooks.callAll("controlToken", this, state);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targets.has(this) === targeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    this.$draw();
    Hooks.callAll("targetToken", currentUser(), this, targeted);
  }

  $remove(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
    this.$element.remove();
    drawnTokens.delete(this.id);
  }

  #describe(): void {
    const name = this.$label.parentElement ? this.$label.textContent : "Creature";
    const effects = this.actor?.effects.filter((effect) => effect.$showsIcon).map((effect) => effect.name) ?? [];
    this.$element.ariaLabel = [name, targets.has(this) && "targeted", ...effects].filter(Boolean).join(", ");
  }

  $draw(): void {
    const { $element: element, document, actor } = this;
    const { x, y, width, height, hidden, disposition, displayName, isOwner, texture } = document;
    const { size } = document.parent.grid;
    const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    const isNamed = isOwner || displayName === HOVER || displayName === ALWAYS;
    const effects = actor?.effects.filter((effect) => effect.$showsIcon) ?? [];
    const picture = (kind: string, { img, name }: { img: string | null; name: string }): HTMLElement =>
      h("img", { class: kind, src: img ?? "", alt: name, draggable: "false" });
    const bar = isOwner ? document.$bar : undefined;
    const targeted = targets.has(this);

    Object.assign(element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width * size}px`,
      height: `${height * size}px`,
    });
    element.style.setProperty("--facing", `${document.lockRotation ? 0 : document.rotation}deg`);
    Object.assign(element.dataset, { name: this.name, disposition });
    element.hidden = !this.isVisible;
    element.ariaPressed = String(this.controlled);
    const states = {
      controlled: this.controlled,
      targeted,
      concealed: hidden,
      dead: actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
    };
    for (const [state, on] of Object.entries(states)) element.classList.toggle(state, Boolean(on));
    const parts = [
      picture("token-art", { img: texture.src, name: "" }),
      ...effects.filter((effect) => effect.$isOverlay).map((effect) => picture("token-overlay", effect)),
      h(
        "span",
        { class: "token-statuses" },
        ...effects.filter((effect) => !effect.$isOverlay).map((effect) => picture("token-status", effect)),
      ),
      bar &&
        h("meter", {
          class: "token-bar",
          value: bar.value,
          max: bar.max,
          low: bar.max / 4,
          high: bar.max / 2,
          optimum: bar.max,
          title: `${bar.value} / ${bar.max}`,
        }),
      isNamed && this.$label,
    ];
    element.replaceChildren(...present(parts));
    // Foundry writes the name only at some refreshes. Here any of them undoes what a hook wrote.
    this.nameplate.text = this.name;
    Hooks.callAll("refreshToken", this, {});
  }
}
strictInstances(Token);
