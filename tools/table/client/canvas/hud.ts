import { CONFIG } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import { TokenDocument } from "../documents/token.ts";
import { currentUser } from "../documents/user.ts";
import { button, h, iconButton, on, part, refill } from "../html/dom.ts";
import { controlled, type Token } from "./token.ts";

let shown: Token | undefined;

/** `7` sets the bar; `-3` and `+3` change it; `=-3` sets it below zero. */
function barInput({ document, actor }: Token): HTMLElement | undefined {
  const bar = document.$bar;
  if (!bar || !actor) return undefined;
  const input = h("input", { type: "text", name: "bar1", value: bar.value, "aria-label": "Bar value" });
  on(input, "focus", () => {
    input.select();
  });
  return on(input, "change", () => {
    const [, absolute, number] = /^(=?)([+-]?\d+)$/.exec(input.value.trim()) ?? [];
    if (number === undefined) return undefined;
    showHud(undefined);
    return actor.modifyTokenAttribute(bar.attribute, Number(number), !absolute && /^[+-]/.test(number), true);
  });
}

function statusButtons({ actor }: Token): HTMLElement[] {
  return CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map(({ id, name, img }) => {
      const label = i18n.localize(name);
      const attributes = {
        class: "icon effect-control",
        "data-status-id": id,
        "aria-label": label,
        title: label,
        "aria-pressed": String(actor?.statuses.has(id) ?? false),
      };
      const element = button("", () => actor?.toggleStatusEffect(id), attributes);
      element.append(h("img", { src: img, alt: "" }));
      return element;
    });
}

export function refreshHud(): void {
  const hud = part("token-hud");
  const token = shown?.controlled ? shown : undefined;
  hud.hidden = !token;
  if (!token) {
    shown = undefined;
    return;
  }
  const { hidden, combatant } = token.document;
  const selected = (): TokenDocument[] => controlled().map(({ document }) => document);
  const toggleCombat = (): Promise<unknown> =>
    combatant
      ? Promise.all(selected().map((each) => each.toggleCombatant({ active: false })))
      : TokenDocument.createCombatants(selected());
  const toggleHidden = (): Promise<unknown> => Promise.all(selected().map((each) => each.update({ hidden: !hidden })));
  refill(
    hud,
    h(
      "div",
      { class: "flexrow" },
      barInput(token),
      currentUser().isGM &&
        iconButton("Hide", "eye-slash", toggleHidden, { "aria-pressed": String(hidden), "data-action": "visibility" }),
      iconButton("In combat", "shield-halved", toggleCombat, {
        "aria-pressed": String(combatant !== null),
        "data-action": "combat",
      }),
    ),
    h("div", { class: "status-effects" }, ...statusButtons(token)),
  );
  const { right, top } = token.$element.getBoundingClientRect();
  Object.assign(hud.style, {
    left: `${Math.min(right + 8, innerWidth - hud.offsetWidth)}px`,
    top: `${Math.max(0, Math.min(top, innerHeight - hud.offsetHeight))}px`,
  });
}

export function showHud(token: Token | undefined): void {
  shown = token;
  refreshHud();
}
