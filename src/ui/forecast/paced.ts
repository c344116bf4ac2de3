import { delay } from "../../foundry/core/delay.ts";
import { inBackground } from "../../foundry/core/i18n.ts";

const LEAST_REST_MS = 150;
const REST_FOR_EACH_MS = 3;

/**
 * Asks for a drawing. Those that come faster than they can be made are skipped, but never the last.
 * If `draw` says that more are coming, a rest follows, which leaves the page time to hear Cancel.
 */
export function paced(draw: () => Promise<boolean>): () => void {
  let [isDue, isDrawing] = [false, false];
  const drawWhileDue = async (): Promise<void> => {
    isDrawing = true;
    try {
      while (isDue) {
        isDue = false;
        const began = performance.now();
        if (await draw()) await delay(Math.max(LEAST_REST_MS, REST_FOR_EACH_MS * (performance.now() - began)));
      }
    } finally {
      isDrawing = false;
    }
  };
  return () => {
    isDue = true;
    if (!isDrawing) inBackground(drawWhileDue());
  };
}
