/** Why a dialog cannot be answered yet, and the name of the field to mend. */
export interface FieldFault {
  readonly name: string;
  readonly text: string;
}

/** Keeps a dialog open, with all that was typed in it, until `faultsFor` the pressed button finds none. */
export function guard(dialog: HTMLElement, faultsFor: (pressed: HTMLButtonElement) => readonly FieldFault[]): void {
  const alert = dialog.querySelector("[role=alert]");
  if (!alert) return;
  alert.id = `wpg-${foundry.utils.randomID()}`;
  let refused: HTMLButtonElement | null = null;

  const firstFaulty = (pressed: HTMLButtonElement): HTMLElement | undefined => {
    const faults = faultsFor(pressed);
    const controls = [...dialog.querySelectorAll<HTMLInputElement | HTMLSelectElement>(".wpg-ask [name]")];
    const first = controls.find(({ name }) => name === faults[0]?.name);
    for (const control of controls) {
      control.ariaInvalid = String(faults.some(({ name }) => name === control.name));
      if (control === first) control.setAttribute("aria-describedby", alert.id);
      else control.removeAttribute("aria-describedby");
    }
    alert.replaceChildren(faults[0]?.text ?? "");
    first?.closest(".wpg-ask > *")?.after(alert);
    refused = faults.length ? pressed : null;
    return first;
  };
  // Enter clicks the default button too. The click is caught on its way down, before Foundry hears it.
  const onClick = (event: Event): void => {
    const pressed = (event.target as Element).closest<HTMLButtonElement>(
      "button[type=submit]:not([data-action=cancel])",
    );
    const faulty = pressed && firstFaulty(pressed);
    if (!pressed || !refused) return;
    event.preventDefault();
    event.stopPropagation();
    faulty?.focus();
    if (faulty instanceof HTMLInputElement) faulty.select();
  };
  dialog.addEventListener("click", onClick, { capture: true });
  dialog.addEventListener("input", () => {
    if (refused) firstFaulty(refused);
  });
  dialog.querySelector<HTMLInputElement>("input[type=text]")?.select();
}
