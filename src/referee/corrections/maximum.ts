import type { Change } from "../../engine/changes.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Reading } from "./reading.ts";
import { creatureOf } from "./sketch.ts";

/**
 * Undo lifts hit points as high as the card found them, for the sake of one who was above their maximum. One who was
 * not, and whose maximum has since fallen, has the change counted from the new one.
 */
export function underTheMaximum(reading: Reading | undefined, changes: readonly Change[], now: Situation): Change[] {
  return changes.map((change) => {
    if (change.of !== "creature" || change.field !== "hp") return change;
    const sketch = reading?.creatures.find(({ id }) => id === change.on);
    const excess = change.before - (now.creatures.get(change.on)?.maxHp ?? Infinity);
    if (!sketch || excess <= 0 || change.before > creatureOf(sketch).maxHp) return change;
    return { ...change, before: change.before - excess, after: change.after - excess };
  });
}
