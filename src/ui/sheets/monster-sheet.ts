import { templatePath } from "../../foundry/core/system.ts";
import { CreatureSheet } from "./actor-sheet.ts";
import { monsterView } from "./views/monster.ts";
import type { Subject } from "./views/subject.ts";

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["wpg-monster"],
    position: { width: 660, height: "auto" as const },
  };
  static override PARTS = { body: { template: templatePath("sheets/monster") } };

  protected override view(subject: Subject): object {
    const { sheet } = subject;
    return sheet.type === "monster" ? monsterView(subject, sheet.system) : {};
  }
}
