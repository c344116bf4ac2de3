import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import { Macro } from "../documents/macro.ts";
import { currentUser } from "../documents/user.ts";
import { button, type DragData, h, on, onDrop, part, refill } from "../html/dom.ts";
import { importDocument } from "../sheets/pack-window.ts";
import { collection } from "../store/collections.ts";
import { fromUuid } from "../store/uuid.ts";

const SLOTS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

export const macroIn = (slot: string): Macro | undefined =>
  SLOTS.includes(slot) ? collection(Macro).get(currentUser().hotbar[slot]) : undefined;

async function drop(data: DragData, slot: string): Promise<void> {
  if (!Hooks.call("hotbarDrop", strict("Hotbar", {}), data, slot) || data.type !== "Macro") return;
  const dropped = await fromUuid(data.uuid);
  const macro = dropped?.pack ? await importDocument(dropped) : dropped;
  if (macro instanceof Macro) await currentUser().assignHotbarMacro(macro, slot);
}

function slotButton(slot: string): HTMLElement {
  const macro = macroIn(slot);
  const label = `Slot ${slot}: ${macro?.name ?? "empty"}`;
  const element = button("", () => macro?.execute(), {
    class: "slot",
    "data-slot": slot,
    "aria-label": label,
    title: label,
  });
  refill(element, macro && h("img", { src: macro.img, alt: "" }), h("span", { class: "key" }, slot));
  onDrop(element, (data) => drop(data, slot));
  return on(element, "contextmenu", (event) => {
    event.preventDefault();
    return currentUser().assignHotbarMacro(null, slot);
  });
}

export function drawHotbar(): void {
  refill(part("hotbar"), ...SLOTS.map(slotButton));
}
