/** All that the sheets show and do. The sheets' classes import it only through `loadWorkings`, so that it stays out of the first script. */
export { tableFormFor } from "./class-table.ts";
export { CreatureForm } from "./creature-form.ts";
export { withSheetView } from "./form/context.ts";
export { pressOnItem } from "./form/item-actions.ts";
export { LiveForm, pictureOnly, redrawSheets } from "./form/live-form.ts";
export { loadPartials } from "../rendering/sheet-partials.ts";
export { registerOddsTooltip } from "../odds/tooltip.ts";
export { characterView, TABS } from "./views/character.ts";
export { itemView } from "./views/item.ts";
export { monsterView } from "./views/monster.ts";
export { subjectOf } from "./views/subject.ts";
