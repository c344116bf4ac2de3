import { asHtml, t, warn } from "../../foundry/core/i18n.ts";
import { LARGEST } from "../../text/number-limits.ts";
import { named } from "../../text/units.ts";
import type { DialogOption } from "../contexts/dialog.ts";
import { renderTemplate } from "../rendering/templates.ts";
import { type FieldFault, guard } from "./dialog-guard.ts";
import { type NumberAsked, numberIn } from "./dialog-numbers.ts";

/** A number, a line of text, a tick box, a drop-down list, or a list of tick boxes. */
export type DialogField = { readonly name: string; readonly label: string } & (
  | NumberAsked
  | { readonly example: string }
  | { readonly tick: boolean }
  | { readonly one: readonly DialogOption[] }
  | { readonly many: readonly DialogOption[] }
);

interface Question {
  /** A key, since a window's title is translated by Foundry. */
  readonly title: string;
  readonly text?: string;
  readonly fields?: readonly DialogField[];
  /** The first is the default. */
  readonly buttons: readonly DialogOption[];
  /** Keeps clear of the middle of the map. */
  readonly aside?: boolean;
  /** Sets its list of tick boxes beside its other fields. */
  readonly wide?: boolean;
  /** What keeps it open, once its numbers can be read. */
  readonly check?: (answers: Answers) => FieldFault | null;
  readonly onRender?: (element: HTMLElement) => void;
}

/** The button pressed, and the form as it stood. */
export class Answers {
  constructor(
    readonly button: string,
    private readonly form: FormData,
    private readonly fields: readonly DialogField[],
  ) {}

  text(name: string): string {
    return this.all(name)[0] ?? "";
  }

  /** 0 if it was not asked for. The dialog does not close on a number that cannot be read. */
  number(name: string): number {
    const field = this.fields.find((candidate) => candidate.name === name);
    const reading = field && "number" in field ? numberIn(this.text(name), field) : 0;
    return typeof reading === "number" ? reading : 0;
  }

  /** The numbers that cannot be read. */
  faults(): FieldFault[] {
    return this.fields.flatMap((field) => {
      const reading = "number" in field ? numberIn(this.text(field.name), field) : 0;
      return typeof reading === "string" ? { name: field.name, text: reading } : [];
    });
  }

  tick(name: string): boolean {
    return this.form.has(name);
  }

  all(name: string): string[] {
    return this.form.getAll(name).filter((value) => typeof value === "string");
  }
}

/** Null if it is closed or cancelled. */
export async function ask(question: Question): Promise<Answers | null> {
  const { title, text, fields = [], buttons, aside, wide, check, onRender } = question;
  const views = fields.map((field) => ({
    ...field,
    isTyped: "number" in field || "example" in field,
    isTick: "tick" in field,
  }));
  const answersOn = (pressed: HTMLButtonElement, value = pressed.dataset["action"] ?? ""): Answers =>
    new Answers(value, new FormData(pressed.form ?? undefined), fields);
  // Foundry strips attributes from content given as text, but takes a bare div as it is.
  const content = document.createElement("div");
  content.innerHTML = await renderTemplate("play/dialog", { text, fields: views });
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["wpg", "wpg-dialog", ...(wide ? ["wpg-dialog-wide"] : [])],
    window: { title: `WPG.${title}` },
    position: { width: wide ? 620 : 380, ...(aside && { left: 110, top: 70 }) },
    content,
    buttons: [
      ...buttons.map(({ value, label }, index) => ({
        action: value,
        label,
        default: index === 0,
        class: index === 0 ? "wpg-primary" : "",
        callback: (_event: Event, pressed: HTMLButtonElement) => answersOn(pressed, value),
      })),
      { action: "cancel", label: t("Ask.cancel") },
    ],
    render: (_event, dialog) => {
      guard(dialog.element, (pressed) => {
        const answers = answersOn(pressed);
        const faults = answers.faults();
        return faults.length ? faults : [check?.(answers) ?? []].flat();
      });
      onRender?.(dialog.element);
    },
  });
  return answer instanceof Answers ? answer : null;
}

export async function agrees(title: string, question: string): Promise<boolean> {
  const content = `<p>${asHtml(question)}</p>`;
  return (await foundry.applications.api.DialogV2.confirm({ classes: ["wpg"], window: { title }, content })) === true;
}

export function button(value: string, key: string): DialogOption {
  return { value, label: t(key) };
}

/** Asks for damage or healing. A blank is not 0, and a sign is not a way to turn one into the other. */
export async function askHitPoints(title: string, opensAt: number | null, text = ""): Promise<number | undefined> {
  const accepts = { min: 0, max: LARGEST, units: named("hp") };
  const fields = [{ name: "amount", label: t("Ask.amount"), number: opensAt, accepts }];
  return (await ask({ title, text, fields, buttons: [button("done", "Ask.done")] }))?.number("amount");
}

/** True at once if the doubt is blank, or if it is only to be told. */
export async function goesAhead(doubt: string, onlyTell = false): Promise<boolean> {
  if (doubt && onlyTell) warn(doubt);
  if (!doubt || onlyTell) return true;
  return (await ask({ title: "Ask.doubtTitle", text: doubt, buttons: [button("anyway", "Ask.anyway")] })) !== null;
}
