import { SECONDS_PER_TURN } from "../../engine/durations.ts";
import { inform, t } from "../../foundry/core/i18n.ts";
import { changeSettings, onSettingChange, setting } from "../../foundry/core/settings.ts";
import { sceneExplored, setWandering } from "../../foundry/world/wandering.ts";
import { MEETING_STEPS } from "../../referee/meetings.ts";
import { EXPLORATIONS } from "../../rules/deals/dungeon.ts";
import { attempt } from "../commands/attempt.ts";
import { explore } from "../commands/explore.ts";
import { adjustLight } from "../commands/light.ts";
import { MEETINGS } from "../commands/load-meeting.ts";
import type { TurnView } from "../contexts/dungeon.ts";
import { MEMBER_HOOKS } from "../party/watch-members.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { PatchedWindow } from "../windows/patched-window.ts";
import { type Commands, type Listeners, refreshWindows } from "../windows/window.ts";
import { askToPassTime } from "./pass-time.ts";
import { ownExplorers, turnView } from "./turn-view.ts";
import { meetingInHand } from "./wandering-view.ts";

const ID = "wpg-turn";
const PARTS = { body: { template: templatePath("dungeon/turn") } };
const REDRAW_PAUSE_MS = 80;
const A_TURN = { do: "passTime", seconds: SECONDS_PER_TURN } as const;

/** The dungeon's clock, for the whole table to watch. */
export class TurnWindow extends PatchedWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: [ID],
    window: { title: "WPG.Turn.title", icon: "fa-solid fa-hourglass-half" },
    position: { width: 340, left: 110, top: 70 },
  };

  static override PARTS = PARTS;

  #explorer = game.user.character?.uuid ?? "";

  protected readonly commands: Commands = {
    next: () => this.once(() => attempt(A_TURN)),
    rest: () => this.once(() => attempt({ ...A_TURN, rest: true })),
    longer: askToPassTime,
    async show() {
      await changeSettings({ turnShown: setting("turnShown") + 1 });
      inform(t("Turn.shown"));
    },
    adjust(key) {
      const [bearer = "", light = ""] = key.split(" ");
      return adjustLight(bearer, light);
    },
    explore: (value) => this.once(() => this.#explore(value)),
    meet(value) {
      const [message, step] = [meetingInHand(), MEETING_STEPS.find((name) => name === value)];
      return message && step && MEETINGS.use(({ takeStep }) => takeStep(message, step));
    },
  };

  protected override readonly listeners: Listeners = {
    change: ({ name, value }) => {
      if (name === "explorer") this.#explorer = value;
      else return setWandering(sceneExplored(), { [name]: name === "table" ? value : Number(value) });
      return undefined;
    },
  };

  protected view(): TurnView {
    return turnView(this.#explorer);
  }

  /** It has no text box. */
  protected entered(): undefined {
    return undefined;
  }

  async #explore(value: string): Promise<void> {
    const what = EXPLORATIONS.find((name) => name === value);
    const own = ownExplorers().map(({ actor }) => actor);
    const chosen = own.filter(({ uuid }) => uuid === this.#explorer);
    if (what) await explore(what, chosen.length ? chosen : own);
  }
}

const redraw = foundry.utils.debounce(() => {
  refreshWindows(ID);
}, REDRAW_PAUSE_MS);

const OTHER_HOOKS = [
  "deleteToken",
  "whatPriceGlory.timePassed",
  "canvasReady",
  "updateScene",
  "deleteScene",
  "createRollTable",
  "updateRollTable",
  "deleteRollTable",
  "createChatMessage",
  "updateChatMessage",
  "deleteChatMessage",
] as const;
for (const hook of [...MEMBER_HOOKS, ...OTHER_HOOKS]) Hooks.on(hook, redraw);
onSettingChange(redraw);
