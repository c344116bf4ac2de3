import { t } from "../../../foundry/core/i18n.ts";
import { type Exploration, EXPLORATIONS } from "../../../rules/deals/dungeon.ts";
import { RULEBOOK } from "../../../rules/game/rulebook.ts";
import { speedOf } from "../../../rules/mechanics/condition-effects.ts";
import { attemptWith, chanceOf, FEATS, feetATurn } from "../../../rules/sheets/exploring.ts";
import { lessened } from "../../../rules/sheets/lessened.ts";
import type { ButtonView, ListView, RowView } from "../../contexts/sheet-controls.ts";
import { EXPLORING_ICONS } from "../../format/exploring.ts";
import { signed } from "../../format/numbers.ts";
import type { Subject } from "./subject.ts";

function exploreButton(name: Exploration): ButtonView {
  return { action: "explore", label: t("Sheet.roll"), icon: EXPLORING_ICONS[name], data: { name } };
}

/** A skill whose result is the GM's secret is rolled as the attempt that it serves. */
export function secretButton(skill: { readonly use: string; readonly name: string }): ButtonView | undefined {
  const attempt = attemptWith(skill);
  return attempt && exploreButton(attempt);
}

export function exploringList({ rules, sheet, items, creature }: Subject): ListView {
  const rowFor = (name: Exploration): RowView => ({
    id: "",
    name: t(`Title.${name}`),
    img: "",
    main: exploreButton(name),
    note: t(`Explore.note.${name}`),
    figures: FEATS[name].flatMap((feat) => {
      const chance = chanceOf(rules, lessened(sheet, creature.conditions), items, feat);
      if (!chance) return [];
      const label = feat === "roomTraps" || feat === "treasureTraps" ? t(`Explore.${feat}`) : "";
      return { label, text: t(`Sheet.chance.${chance.kind}`, { value: chance.value, bonus: signed(chance.value) }) };
    }),
  });
  return {
    key: "exploring",
    title: t("Explore.title"),
    aside: t("Explore.pace", { feet: feetATurn(speedOf(RULEBOOK, creature)) }),
    buttons: [],
    rows: EXPLORATIONS.map(rowFor),
  };
}
