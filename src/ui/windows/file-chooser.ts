/** The two ways in which a window is given files. */
import { inBackground } from "../../foundry/core/i18n.ts";

type Taker = (files: File[]) => Promise<unknown>;

/** They are not in the page, where a redraw while the user is choosing would lose the files. */
const choosers = new WeakMap<HTMLElement, HTMLInputElement>();

export function chooseFiles(window: HTMLElement, wanted: { accept: string; multiple?: boolean }, take: Taker): void {
  const chooser = Object.assign(window.ownerDocument.createElement("input"), { type: "file", ...wanted });
  choosers.set(window, chooser);
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) inBackground(take([...chooser.files]));
  });
  chooser.click();
}

/** Left to itself, the browser would leave the game to show the file. */
export function takeDroppedFiles(window: HTMLElement, take: Taker): void {
  for (const type of ["dragover", "dragleave", "drop"] as const)
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      window.classList.toggle("wpg-dragged-over", type === "dragover");
      if (type === "drop" && event.dataTransfer.files.length) inBackground(take([...event.dataTransfer.files]));
    });
}
