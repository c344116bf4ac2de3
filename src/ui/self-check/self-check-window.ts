import { inBackground, inform, t } from "../../foundry/core/i18n.ts";
import { CHAT_CHECKS } from "../../foundry/self-check/chat-checks.ts";
import { CLOCK_CHECKS } from "../../foundry/self-check/clock-checks.ts";
import { DOCUMENT_CHECKS } from "../../foundry/self-check/document-checks.ts";
import { DUNGEON_CHECKS } from "../../foundry/self-check/dungeon-checks.ts";
import { HOOK_CHECKS } from "../../foundry/self-check/hook-checks.ts";
import { LIGHT_CHECKS } from "../../foundry/self-check/light-checks.ts";
import { PLAY_CHECKS } from "../../foundry/self-check/play-checks.ts";
import { type CheckResult, runChecks } from "../../foundry/self-check/run.ts";
import { STORED_CHECKS } from "../../foundry/self-check/stored-checks.ts";
import type { SelfCheckView } from "../contexts/windows.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { type Commands, refreshWindows, SetupWindow } from "../windows/window.ts";
import { PAGE_CHECKS } from "./page-checks.ts";
import { reportText } from "./report.ts";

const CHECKS = {
  ...CHAT_CHECKS,
  ...DOCUMENT_CHECKS,
  ...CLOCK_CHECKS,
  ...PLAY_CHECKS,
  ...LIGHT_CHECKS,
  ...DUNGEON_CHECKS,
  ...HOOK_CHECKS,
  ...STORED_CHECKS,
  ...PAGE_CHECKS,
};
const BY_HAND = [
  "player",
  "rights",
  "drag",
  "waiting",
  "keys",
  "alias",
  "trap",
  "light",
  "meeting",
  "movingIn",
  "firstFight",
];

/** A run goes on to its clearing up even if the window is closed, so it does not belong to the window. */
const run = { isUnderWay: false, results: [] as CheckResult[] };

async function start(): Promise<void> {
  if (run.isUnderWay || !game.user.isGM) return;
  Object.assign(run, { isUnderWay: true, results: [] });
  refreshWindows(SelfCheckWindow.DEFAULT_OPTIONS.id);
  await runChecks(CHECKS, (result) => {
    run.results.push(result);
    refreshWindows(SelfCheckWindow.DEFAULT_OPTIONS.id);
  });
  run.isUnderWay = false;
  inform(summary());
  refreshWindows(SelfCheckWindow.DEFAULT_OPTIONS.id);
}

function summary(): string {
  const count = (wanted: CheckResult["verdict"]): number =>
    run.results.filter(({ verdict }) => verdict === wanted).length;
  if (run.isUnderWay) return t("SelfCheck.running");
  if (!run.results.length) return t("SelfCheck.notRun");
  return t("SelfCheck.summary", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

const PARTS = { body: { template: templatePath("windows/self-check"), scrollable: [".wpg-scroll"] } };

/** Tests, inside the running host, what the system assumes of Foundry. */
export class SelfCheckWindow extends SetupWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: "wpg-self-check",
    classes: ["wpg-self-check"],
    window: { title: "WPG.SelfCheck.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 680, height: 680 },
  };

  static override PARTS = PARTS;

  protected readonly commands: Commands = {
    run() {
      inBackground(start());
    },
    async copy() {
      await game.clipboard.copyPlainText(reportText(run.results));
      inform(t("SelfCheck.copied"));
    },
  };

  protected view(): SelfCheckView {
    const rows = run.results.map(({ name, verdict, seen }) => ({
      name,
      verdict,
      seen: verdict === "failed" && seen,
      word: t(`SelfCheck.verdict.${verdict}`),
      label: t(`SelfCheck.item.${name}`),
    }));
    return {
      summary: summary(),
      rows: rows.toSorted((a, b) => Number(b.verdict === "failed") - Number(a.verdict === "failed")),
      byHand: BY_HAND.map((key) => t(`SelfCheck.byHand.${key}`)),
      isUnderWay: run.isUnderWay,
      hasReport: !run.isUnderWay && rows.length > 0,
    };
  }
}
