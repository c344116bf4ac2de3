import { inBackground } from "../../foundry/core/i18n.ts";
import type { MonsterView } from "../contexts/sheets.ts";
import { FAIR_FIGHT } from "../forecast/load.ts";
import { type SheetViewOf, templatePath } from "../rendering/templates.ts";
import { CreatureSheet } from "./actor-sheet.ts";
import type { Workings } from "./load.ts";
import type { Subject } from "./views/subject.ts";

const PARTS = { body: { template: templatePath("sheets/monster") } };

export class MonsterSheet extends CreatureSheet<SheetViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    classes: ["wpg-monster"],
    position: { width: 660, height: "auto" as const },
    actions: {
      fairFight(this: MonsterSheet): void {
        inBackground(FAIR_FIGHT.use(({ againstActor }) => againstActor(this.actor)));
      },
    },
  };
  static override PARTS = PARTS;

  protected override view(subject: Subject, { monsterView }: Workings): MonsterView | null {
    const { sheet } = subject;
    return sheet.type === "monster" ? monsterView(subject, sheet.system) : null;
  }
}
