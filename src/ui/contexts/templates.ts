import type { AbilityEditorContext } from "./ability-editor.ts";
import type { ArrivalsView } from "./arrivals.ts";
import type { CardView, ChipsView, DiceView, VictimsPart } from "./card.ts";
import type { ClassTableView } from "./class-table.ts";
import type { NoContext } from "./common.ts";
import type { AlarmsView, ConditionsView, VitalsView } from "./creature.ts";
import type { CriticalTablesView, TableEditorView } from "./critical-tables.ts";
import type { DialogView } from "./dialog.ts";
import type { TurnView } from "./dungeon.ts";
import type { FairView, FightView, ForecastView } from "./forecast-pages.ts";
import type { FiguresView, UnplayedView } from "./forecast.ts";
import type { ImporterField, ImporterView } from "./importer.ts";
import type {
  LootView,
  MarchView,
  MeasureView,
  PartyButton,
  PartyView,
  PersonView,
  RetainersView,
  TownPreview,
} from "./party.ts";
import type { ButtonGroup, ButtonView, FieldGroup, FieldView, Fold, ListView, RowView } from "./sheet-controls.ts";
import type {
  CharacterView,
  GlimpseView,
  ItemView,
  LastChangeView,
  MonsterView,
  PortraitView,
  SheetContext,
} from "./sheets.ts";
import type { MakerView, ShopView } from "./town.ts";
import type { FallenView, PlateView, StoneView, StoryButton, StoryView, TaleView } from "./story.ts";
import type { CombatantStatus, PhaseView } from "./tracker.ts";
import type {
  LadderView,
  PresetsView,
  RulesView,
  SelfCheckView,
  SettingView,
  WelcomeView,
  WindowFrame,
} from "./windows.ts";

/**
 * Every file in `templates`, with what it is given. The compiler holds the code to this table, and
 * `test/ui/templates` holds the templates to it. That test needs this folder to be free of Foundry's types.
 */
export interface TemplateContexts {
  "play/card": CardView;
  "play/chips": ChipsView;
  "play/dice": DiceView;
  "play/dialog": DialogView;
  "play/phase": PhaseView;
  "play/side": CombatantStatus;
  "play/standing": CombatantStatus;
  "play/tracker-tools": NoContext;
  "play/victims": VictimsPart;

  "sheets/ability-editor": AbilityEditorContext;
  "sheets/character": SheetContext<CharacterView>;
  "sheets/monster": SheetContext<MonsterView>;
  "sheets/item": SheetContext<ItemView>;
  "sheets/parts/alarms": AlarmsView;
  "sheets/parts/button": ButtonView;
  "sheets/parts/buttons": ButtonGroup;
  "sheets/parts/class-table": ClassTableView;
  "sheets/parts/conditions": ConditionsView;
  "sheets/parts/control": FieldView;
  "sheets/parts/field": FieldView;
  "sheets/parts/fields": FieldGroup;
  "sheets/parts/fold": Fold;
  "sheets/parts/last-change": LastChangeView;
  "sheets/parts/limited": GlimpseView;
  "sheets/parts/list": ListView;
  "sheets/parts/portrait": PortraitView;
  "sheets/parts/row": RowView;
  "sheets/parts/fallen": FallenView;
  "sheets/parts/plate": PlateView;
  "sheets/parts/stone": StoneView;
  "sheets/parts/story": StoryView;
  "sheets/parts/story-button": StoryButton;
  "sheets/parts/tale": TaleView;
  "sheets/parts/vitals": VitalsView;

  "party/sheet": SheetContext<PartyView>;
  "party/button": PartyButton;
  "party/person": PersonView;
  "party/measure": MeasureView;
  "party/march": MarchView;
  "party/retainers": RetainersView;
  "party/loot": LootView;
  "party/town-preview": TownPreview;

  "windows/welcome": WindowFrame & WelcomeView;
  "windows/rules": WindowFrame & RulesView;
  "windows/presets": PresetsView;
  "windows/field": SettingView;
  "windows/ladder": LadderView;
  "windows/critical-tables": WindowFrame & CriticalTablesView;
  "windows/editor-rows": TableEditorView;
  "windows/editor-check": TableEditorView;
  "windows/editor-buttons": NoContext;
  "windows/importer-paste": ImporterView;
  "windows/importer-files": ImporterView;
  "windows/importer-arrivals": ArrivalsView;
  "windows/importer-preview": ImporterView;
  "windows/importer-field": ImporterField;
  "windows/importer-buttons": ImporterView;
  "windows/self-check": SelfCheckView;

  "dungeon/turn": WindowFrame & TurnView;

  "town/maker": WindowFrame & MakerView;
  "town/shop": WindowFrame & ShopView;

  "forecast/plan": ForecastView;
  "forecast/controls": ForecastView;
  "forecast/page": ForecastView;
  "forecast/results": FiguresView;
  "forecast/fight": FightView;
  "forecast/fair": FairView;
  "forecast/unplayed": UnplayedView;
}

export type TemplateName = keyof TemplateContexts;
