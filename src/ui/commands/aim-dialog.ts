/** Aims something on the map by a click, a creature's name or the keyboard, and shows what it would reach. */
import { t, warn } from "../../foundry/core/i18n.ts";
import { placeOf } from "../../foundry/world/field.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import { numberIn } from "../dialogs/dialog-numbers.ts";
import { ask, type DialogField } from "../dialogs/dialogs.ts";
import { MapDrawing } from "../map/layer.ts";
import type { AimControls } from "./aim-controls.ts";

export interface Preview {
  readonly lines: readonly string[];
  /** Friends who would be caught. */
  readonly warning?: string;
  /** Why the rules refuse it. Only the GM may go ahead. */
  readonly problem?: string;
}

interface AimAsked {
  readonly title: string;
  readonly text: string;
  readonly confirm: string;
  /** What offsets are measured from: a token, or a point on the scene in view. */
  readonly token: TokenDocument.Implementation | { readonly scene: Scene.Implementation; readonly at: Point };
  readonly controls: AimControls;
  /** Where on the map it first points. */
  readonly start: Point;
  readonly creatures?: readonly { readonly name: string; readonly at: Point }[];
  /** A click on the map confirms it too. */
  readonly isOneClick?: boolean;
  readonly preview: (drawing: MapDrawing, offset: Point) => Preview;
}

let dialogsOpen = 0;

function countOpen(change: number): void {
  dialogsOpen += change;
  document.body.classList.toggle("wpg-aiming", dialogsOpen > 0);
}

export function insideText(names: readonly string[]): string {
  return names.length ? t("Ask.inside", { names: names.join(", ") }) : t("Ask.nobodyInside");
}

function say(dialog: HTMLElement, { lines, warning, problem }: Preview, confirm: string): void {
  const span = (textContent: string | undefined, className = ""): HTMLElement[] =>
    textContent ? [Object.assign(document.createElement("span"), { textContent: `${textContent} `, className })] : [];
  const said = [...span(problem, "wpg-aim-problem"), ...lines.flatMap((line) => span(line))];
  dialog.querySelector("[role=status]")?.replaceChildren(...said, ...span(warning, "wpg-aim-problem"));
  const button = dialog.querySelector<HTMLButtonElement>("button[data-action=aim]");
  if (!button) return;
  button.textContent = problem && game.user.isGM ? t("Ask.override") : confirm;
  button.disabled = Boolean(problem) && !game.user.isGM;
}

/** The offset from the token that was confirmed, and whether the GM let it past a refusal. Null if given up. */
export async function askAim(asked: AimAsked): Promise<{ offset: Point; isOverridden: boolean } | null> {
  const { title, text, confirm, token, controls, start, creatures = [], preview } = asked;
  const origin = (): Point => ("at" in token ? token.at : placeOf(token));
  const scene = "at" in token ? token.scene : token.object && token.parent;
  const numbersFor = ({ x, y }: Point): number[] => controls.numbersOf({ x: x - origin().x, y: y - origin().y });
  let numbers = numbersFor(start);
  const typed = controls.fields.map((field, index) => ({ ...field, number: numbers[index] ?? 0 }));
  const names = creatures.map(({ name }, index) => ({ value: String(index), label: name }));
  const list: DialogField = { name: "at", label: t("Aim.at"), one: [{ value: "", label: t("Aim.spot") }, ...names] };
  const drawing = new MapDrawing();
  let dialog: HTMLElement | undefined;
  let shown: Preview = { lines: [] };

  const inputs = (): HTMLInputElement[] => [...(dialog?.querySelectorAll("input") ?? [])];
  const redraw = (): void => {
    shown = preview(drawing, controls.offsetOf(numbers));
    if (dialog) say(dialog, shown, confirm);
  };
  const moveTo = (now: number[], creature = ""): void => {
    numbers = now;
    for (const [index, input] of inputs().entries()) input.value = String(now[index]);
    const select = dialog?.querySelector("select");
    if (select) select.value = creature;
    redraw();
  };
  const onMapClick = (event: PIXI.FederatedPointerEvent): void => {
    // The right button only pans.
    if (!canvas.tokens || event.button) return;
    const { x, y } = event.getLocalPosition(canvas.tokens);
    const size = scene?.grid.size ?? 1;
    moveTo(numbersFor({ x: x / size, y: y / size }));
    if (asked.isOneClick) dialog?.querySelector<HTMLElement>("button[data-action=aim]")?.click();
  };
  const onRender = (element: HTMLElement): void => {
    dialog = element;
    for (const [index, input] of inputs().entries()) {
      input.addEventListener("input", () => {
        const number = numberIn(input.value, typed[index] ?? { name: "", label: "", number: null });
        if (typeof number === "number") numbers = numbers.with(index, number);
        redraw();
      });
      input.addEventListener("keydown", (event) => {
        const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        if (!way) return;
        event.preventDefault();
        moveTo(numbers.with(index, controls.stepped(numbers[index] ?? 0, way)));
      });
    }
    const select = element.querySelector("select");
    select?.addEventListener("change", () => {
      const creature = select.value ? creatures[Number(select.value)] : undefined;
      if (creature) moveTo(numbersFor(creature.at), select.value);
    });
    redraw();
  };

  const stage = scene && typed.length ? canvas.stage : null;
  stage?.on("pointerdown", onMapClick);
  const moves = Hooks.on("updateToken", redraw);
  countOpen(1);
  const fields = [...typed, ...(names.length ? [list] : [])];
  const buttons = [{ value: "aim", label: confirm }];
  const answers = await ask({ title, text, fields, buttons, aside: true, onRender }).finally(() => {
    stage?.off("pointerdown", onMapClick);
    Hooks.off("updateToken", moves);
    countOpen(-1);
    drawing.remove();
  });
  if (!answers) return null;
  if (!shown.problem || game.user.isGM)
    return { offset: controls.offsetOf(numbers), isOverridden: Boolean(shown.problem) };
  warn(shown.problem);
  return null;
}
