export const BUSY = "aria-busy";

/** After a wait this long, a second click may already be on its way, and it takes a person a moment to stop it. */
const IMPATIENT_MS = 450;
const REACTION_MS = 300;
const UNNOTICED_MS = 150;

/** A button is busy, and deaf, until its work is done or calls `release`. On a slow line it would be pressed again. */
export async function whileBusy(button: HTMLElement, work: (release: () => void) => Promise<void>): Promise<void> {
  if (button.hasAttribute(BUSY)) return;
  // A press that is answered quickly shows nothing: even a delayed transition would slow every attack.
  button.setAttribute(BUSY, "false");
  const showing = setTimeout(() => {
    button.setAttribute(BUSY, "true");
  }, UNNOTICED_MS);
  const held = new AbortController();
  let waitingSince = performance.now();
  // Time spent answering a dialog is no wait.
  const onInput = ({ target }: Event): void => {
    if (!button.contains(target as Node)) waitingSince = performance.now();
  };
  for (const type of ["click", "keydown"])
    button.ownerDocument.addEventListener(type, onInput, { capture: true, signal: held.signal });

  const free = (): void => {
    clearTimeout(showing);
    button.removeAttribute(BUSY);
  };
  const release = (): void => {
    // Once only, since by the end of the work a later press may be holding it.
    if (held.signal.aborted) return;
    held.abort();
    if (performance.now() - waitingSince < IMPATIENT_MS) free();
    else setTimeout(free, REACTION_MS);
  };
  await work(release).finally(release);
}
