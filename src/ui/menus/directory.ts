import { t, warn } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import type { WindowClass } from "../windows/window.ts";

interface Entry {
  /** Language keys. */
  readonly title: string;
  readonly hint: string;
  readonly icon: string;
  readonly gmOnly: boolean;
  /** It has a button among the token controls, too. */
  readonly isTool: boolean;
  /** Fetched when first opened, so that players never download the GM's tools. */
  readonly window: Lazy<WindowClass>;
}

/** Every window of ours, by its key among the settings menus. */
export const WINDOWS = {
  rules: {
    title: "WPG.Rules.title",
    hint: "WPG.WindowMenu.rules",
    icon: "fa-solid fa-scale-balanced",
    gmOnly: false,
    isTool: true,
    window: new Lazy(async () => (await import("../windows/rules-window.ts")).RulesWindow),
  },
  criticalTables: {
    title: "WPG.Criticals.title",
    hint: "WPG.WindowMenu.criticalTables",
    icon: "fa-solid fa-skull",
    gmOnly: false,
    isTool: true,
    window: new Lazy(async () => (await import("../windows/critical-tables-window.ts")).CriticalTablesWindow),
  },
  turn: {
    title: "WPG.Turn.title",
    hint: "WPG.WindowMenu.turn",
    icon: "fa-solid fa-hourglass-half",
    gmOnly: false,
    isTool: true,
    window: new Lazy(async () => (await import("../dungeon/turn-window.ts")).TurnWindow),
  },
  importer: {
    title: "WPG.Importer.title",
    hint: "WPG.WindowMenu.importer",
    icon: "fa-solid fa-paste",
    gmOnly: true,
    isTool: false,
    window: new Lazy(async () => (await import("../setup/importer-window.ts")).ImporterWindow),
  },
  forecast: {
    title: "WPG.Forecast.title",
    hint: "WPG.Forecast.hint",
    icon: "fa-solid fa-chart-simple",
    gmOnly: true,
    isTool: true,
    window: new Lazy(async () => (await import("../forecast/forecast-window.ts")).ForecastWindow),
  },
  welcome: {
    title: "WPG.Welcome.title",
    hint: "WPG.WindowMenu.welcome",
    icon: "fa-solid fa-door-open",
    gmOnly: true,
    isTool: false,
    window: new Lazy(async () => (await import("../setup/welcome-window.ts")).WelcomeWindow),
  },
  selfCheck: {
    title: "WPG.SelfCheck.title",
    hint: "WPG.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    gmOnly: true,
    isTool: false,
    window: new Lazy(async () => (await import("../self-check/self-check-window.ts")).SelfCheckWindow),
  },
} satisfies Record<string, Entry>;

/** What every window shares. Until it has been fetched, none is open. */
const WINDOW_BASE = new Lazy(async () => {
  const [base, { keepWindowsFresh }] = await Promise.all([
    import("../windows/window.ts"),
    import("../windows/freshness.ts"),
  ]);
  keepWindowsFresh();
  return base;
});

export async function openEntry({ gmOnly, window }: Entry): Promise<void> {
  if (gmOnly && !game.user.isGM) {
    warn(t("Notice.gmOnly"));
    return;
  }
  const [{ openWindow }, Kind] = await Promise.all([WINDOW_BASE.load(), window.load()]);
  await openWindow(Kind);
}
